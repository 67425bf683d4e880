"""The frozen app's start, beside an empty window frozen from the same spec. For Linux."""

import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.probes.launch import EMPTY_WINDOW, compare

FREEZE = Path(__file__).parents[1] / "packaging" / "freeze.py"


def _frozen(folder: Path, *options: str) -> list[Path]:
    subprocess.run([sys.executable, FREEZE, folder, *options], check=True, capture_output=True)
    return [folder / "razz-trainer" / "razz-trainer"]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        empty = _frozen(Path(scratch, "empty"), str(EMPTY_WINDOW))
        for name, figure in compare(empty, _frozen(Path(scratch, "app"))).items():
            print(f"{name}: {figure:.2f}")
