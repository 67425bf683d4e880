"""One side of `many_hands`, as JSON: an import in the window, or else the opening of the list."""

import json
import sys
import time
from itertools import pairwise
from pathlib import Path

import psutil
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLabel

from benchmarks.probes.in_window import painted_after, window_on
from razz_ui.selftest.robot import pause
from razz_ui.shell.window import MainWindow


def importing(window: MainWindow, file: Path) -> dict[str, float]:
    window.open("review")
    painted_after(window, window.show)
    process, ticks, sizes = psutil.Process(), [time.perf_counter()], []

    def tick() -> None:
        ticks.append(time.perf_counter())
        sizes.append(process.memory_info().rss)

    pulse = QTimer(interval=20)
    pulse.timeout.connect(tick)
    pulse.start()
    window.screens["review"].files.take([file])
    while not window.findChild(QLabel, "imported"):
        pause(100)
    pause(100)  # in which the list and the report are painted
    workers = sum(child.memory_info().rss for child in process.children())
    return {
        "import, seconds": ticks[-1] - ticks[0],
        "peak memory of the window, MiB": max(sizes) / 2**20,
        "memory of the workers, MiB": workers / 2**20,
        "longest stall of the window, seconds": max(b - a for a, b in pairwise(ticks)),
    }


def opening(window: MainWindow) -> dict[str, float]:
    def opened(screen: str) -> float:
        return painted_after(window, lambda: window.open(screen))

    window.open("settings")  # where the coach does no work
    painted_after(window, window.show)
    first, _away, again = opened("review"), opened("settings"), opened("review")
    return {"Review, first opened": first, "Review again": again}


if __name__ == "__main__":
    home, *files = map(Path, sys.argv[1:])
    with window_on(home) as shown:
        print(json.dumps(importing(shown, *files) if files else opening(shown)))
