"""Time from launch to the first painted window, and memory then, beside an empty window."""

import sys

from benchmarks.probes.launch import EMPTY_WINDOW, compare

if __name__ == "__main__":
    figures = compare([sys.executable, EMPTY_WINDOW], [sys.executable, "-m", "razz_ui"])
    for name, figure in figures.items():
        print(f"{name}: {figure:.2f}")
