"""Put in the wheels for the oldest macOS, in place of those for the Mac that is building."""

import platform
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from product import OLDEST_MACOS

PINS = Path(__file__).with_name("macos-wheels.txt")


def download(machine: str, folder: Path) -> list[Path]:
    system = "macosx_{}_{}_{}".format(*OLDEST_MACOS, machine)
    _pip("download", "--only-binary=:all:", f"--platform={system}", "-d", folder, "-r", PINS)
    return sorted(folder.iterdir())


def _pip(command: str, *options: str | Path) -> None:
    pip = sys.executable, "-m", "pip", command, "--quiet", "--no-deps"
    if subprocess.run([*pip, *options]).returncode:
        raise SystemExit(f"The wheels in {PINS.name} need Python 3.11 to 3.13, and an index.")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        _pip("install", "--force-reinstall", *download(platform.machine(), Path(scratch)))
