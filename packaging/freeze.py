"""Freeze the app into one folder."""

import subprocess
import sys
from pathlib import Path

from product import BUILD, COMMAND, NAME

SPEC = Path(__file__).with_name("razz-trainer.spec")


def freeze(into: Path = BUILD / sys.platform, *spec_options: str) -> Path:
    """Returns the folder, or on macOS the .app."""
    options = "--noconfirm", "--clean", "--log-level=WARN"
    folders = f"--distpath={into}", f"--workpath={into / 'work'}"
    command = sys.executable, "-P", "-m", "PyInstaller", *options, *folders, SPEC, "--"
    subprocess.run([*command, *spec_options], check=True)
    return into / (f"{NAME}.app" if sys.platform == "darwin" else COMMAND)


if __name__ == "__main__":
    if folder := sys.argv[1:2]:
        freeze(Path(*folder), *sys.argv[2:])
    else:
        freeze()
