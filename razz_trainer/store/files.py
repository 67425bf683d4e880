"""Write a file that the user named: whole or not at all, and never over their live data."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from razz_trainer.store.database import FILE_NAME
from razz_trainer.store.faults import DataError, Fault, writing_to


def refuse_live_file(path: Path, folder: Path) -> None:
    """By any name, and SQLite's journal beside it too."""
    real = Path(os.path.realpath(path))
    beside = _same(real.parent, folder) and real.name.lower().startswith(f"{FILE_NAME}-")
    if beside or _same(real, folder / FILE_NAME):
        raise DataError(Fault.LIVE_FILE, path)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives an empty draft to fill. It takes the place of `path` only if nothing is raised."""
    real = Path(os.path.realpath(path))
    draft = real.parent / f".razz-trainer-{os.urandom(6).hex()}.part"
    with writing_to(path):
        if real.exists() and not real.is_file():
            raise DataError(Fault.NOT_A_FILE, path)
        draft.touch(exist_ok=False)
        try:
            yield draft
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            draft.replace(real)
        finally:
            draft.unlink(missing_ok=True)


def _same(one: Path, other: Path) -> bool:
    with suppress(OSError):
        return one.samefile(other)
    return False
