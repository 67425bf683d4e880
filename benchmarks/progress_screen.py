"""One side of `many_answers`: seconds until the Progress screen is painted, as JSON."""

import json
import sys
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random

from PySide6.QtWidgets import QApplication

from razz_trainer.store.profile import Profile
from razz_ui import theme
from razz_ui.context import Context
from razz_ui.window import MainWindow


def measure(home: Path) -> dict[str, float]:
    app = QApplication([])
    theme.dress(app)

    def painted_after(action: Callable[[], object]) -> float:
        began = time.perf_counter()
        action()
        app.processEvents()
        window.repaint()
        return time.perf_counter() - began

    with closing(Profile(home)) as profile:
        window = MainWindow(Context(profile, Random(1)))
        painted_after(window.show)
        seconds = {"Progress, first opened": painted_after(lambda: window.open("progress"))}
        window.progress.charts.period.buttons[0].click()
        painted_after(lambda: window.open("home"))
        return seconds | {
            "Progress again, all time": painted_after(lambda: window.open("progress"))
        }


if __name__ == "__main__":
    print(json.dumps(measure(Path(sys.argv[1]))))
