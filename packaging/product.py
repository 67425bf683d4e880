"""The names and the version that every installer shares."""

import os
import runpy
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"

NAME = "Razz Trainer"
COMMAND = "razz-trainer"
APP_ID = "app.razz_trainer.RazzTrainer"
SUMMARY = "Learn Razz on a felt table"
AUTHORS = "The Razz Trainer authors"
# macos-wheels.txt is chosen to fit it, and the build checks each binary against it.
OLDEST_MACOS = (12, 0)
VERSION: str = runpy.run_path(str(ROOT / "razz_trainer" / "__init__.py"))["__version__"]


def signing_identity() -> str | None:
    """A Developer ID in the keychain. Without one, macOS builds are signed ad hoc."""
    return os.environ.get("MACOS_SIGNING_IDENTITY") or None


def windows_version(program: str) -> object:
    """What Explorer and the Task Manager show for a program."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    fields = {
        "FileDescription": NAME,
        "FileVersion": VERSION,
        "OriginalFilename": f"{program}.exe",
        "ProductName": NAME,
        "ProductVersion": VERSION,
    }
    english = info.StringTable("040904B0", [info.StringStruct(*each) for each in fields.items()])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [
            info.StringFileInfo([english]),
            info.VarFileInfo([info.VarStruct("Translation", [1033, 1200])]),
        ],
    )
