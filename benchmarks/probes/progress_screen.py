"""One side of `many_answers`: seconds until the Progress screen is painted, as JSON."""

import json
import sys
from pathlib import Path

from benchmarks.probes.in_window import painted_after, window_on
from razz_ui.shell.window import MainWindow


def measure(window: MainWindow) -> dict[str, float]:
    def opened(screen: str) -> float:
        return painted_after(window, lambda: window.open(screen))

    painted_after(window, window.show)
    seconds = {"Progress, first opened": opened("progress")}
    window.screens["progress"].charts.period.buttons[0].click()
    opened("today")
    return seconds | {"Progress again, all time": opened("progress")}


if __name__ == "__main__":
    with window_on(Path(sys.argv[1])) as shown:
        print(json.dumps(measure(shown)))
