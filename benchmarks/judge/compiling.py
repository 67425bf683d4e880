"""Compiles the judge's C++ on first use, once for each cap."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

SOURCES = Path(__file__).parent
BUILD = SOURCES.parents[1] / "build" / "judge"
# -ffast-math also flushes denormal numbers to zero. Discounted regrets decay into them.
FLAGS = ("-std=c++17", "-O3", "-march=native", "-ffast-math", "-Wno-psabi")


def compiler() -> str | None:
    if sys.platform == "win32":  # where GCC does not align wide vectors on the stack
        return None
    return shutil.which("g++") or shutil.which("clang++")


def program(cap: int) -> Path:
    flags = [*FLAGS, f"-DCAP={cap}"]
    digest = hashlib.sha256(" ".join(flags).encode())
    for source in sorted([*SOURCES.glob("*.h"), *SOURCES.glob("*.cpp")]):
        digest.update(source.read_bytes())
    path = BUILD / f"judge-{digest.hexdigest()[:16]}"
    if not path.exists():
        _compile(flags, path)
    return path


def _compile(flags: list[str], path: Path) -> None:
    command = compiler()
    if command is None:
        raise RuntimeError("The judge needs g++ or clang++, on Linux or macOS.")
    BUILD.mkdir(parents=True, exist_ok=True)
    # Another process must never find half a program.
    with tempfile.TemporaryDirectory(dir=BUILD) as folder:
        fresh = Path(folder) / path.name
        subprocess.run([command, *flags, SOURCES / "main.cpp", "-o", fresh], check=True)
        fresh.replace(path)
