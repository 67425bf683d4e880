"""Time from launch to the first painted window, and memory then, beside an empty window."""

import os
import statistics
import subprocess
import sys
import tempfile
import time

import psutil

RUNS = 15

# Both programs report in the same way: once their first window has been painted.
_REPORT = """
import sys
from PySide6.QtWidgets import QApplication

def report_when_painted(app):
    while not any(window.isExposed() for window in app.topLevelWindows()):
        app.processEvents()
    app.processEvents()
    print("painted", flush=True)
    sys.stdin.read()
    return 0

QApplication.exec = report_when_painted
"""
_EMPTY = """
from PySide6.QtWidgets import QMainWindow
app = QApplication([])
window = QMainWindow()
window.resize(1280, 800)
window.show()
app.exec()
"""
_APP = """
from razz_ui.main import main
main()
"""


def _launch(program: str, home: str) -> tuple[float, float]:
    began = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-c", _REPORT + program],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"RAZZ_TRAINER_HOME": home},
    ) as process:
        if not (process.stdout and process.stdout.readline()):
            raise SystemExit("The window did not open.")
        seconds = time.perf_counter() - began
        return seconds, psutil.Process(process.pid).memory_info().rss / 2**20


def measure() -> dict[str, float]:
    with tempfile.TemporaryDirectory() as home:
        # The first pair fills the disk cache, and is dropped.
        pairs = [(_launch(_EMPTY, home), _launch(_APP, home)) for _ in range(RUNS + 1)][1:]
    figures: dict[str, float] = {}
    for place, unit in enumerate(("seconds", "MiB")):
        empty, app = (statistics.median(pair[side][place] for pair in pairs) for side in (0, 1))
        figures |= {f"empty {unit}": empty, f"app {unit}": app, f"ratio of {unit}": app / empty}
    return figures


if __name__ == "__main__":
    for name, figure in measure().items():
        print(f"{name}: {figure:.2f}")
