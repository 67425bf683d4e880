"""Launch two programs in turn, and compare their time and memory at the first paint."""

import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import psutil

RUNS = 15
EMPTY_WINDOW = Path(__file__).with_name("empty_window.py")

Command = Sequence[str | Path]


def first_paint(command: Command, home: str) -> tuple[float, float]:
    """Seconds and MiB. Qt's own log tells when a window is flushed, so nothing is patched."""
    settings = {"RAZZ_TRAINER_HOME": home, "QT_LOGGING_RULES": "qt.widgets.painting=true"}
    began = time.perf_counter()
    with subprocess.Popen(command, stderr=subprocess.PIPE, env=os.environ | settings) as process:
        if not any(b"Flushing" in line for line in process.stderr or ()):
            raise SystemExit("The window did not open.")
        figures = time.perf_counter() - began, psutil.Process(process.pid).memory_info().rss / 2**20
        process.kill()
    return figures


def compare(empty: Command, app: Command) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as home:
        # The first pair fills the disk cache, and is dropped.
        pairs = [(first_paint(empty, home), first_paint(app, home)) for _ in range(RUNS + 1)][1:]
    figures: dict[str, float] = {}
    for place, unit in enumerate(("seconds", "MiB")):
        less, more = (statistics.median(pair[side][place] for pair in pairs) for side in (0, 1))
        figures |= {f"empty {unit}": less, f"app {unit}": more, f"ratio of {unit}": more / less}
    return figures
