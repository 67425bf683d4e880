"""What is wrong with the user's data, and what a repair saved."""

import errno
import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from razz_trainer.store.file.database import (
    FILE_NAME,
    has_bad_write_version,
    is_busy,
    is_damage,
    is_disk_fault,
)
from razz_trainer.store.file.schema import DamagedFile, NewerFile

# What opening or writing the file can raise.
FAILURES = (NewerFile, DamagedFile, UnicodeDecodeError, OSError, sqlite3.Error)

UNKNOWN = "unknown"  # in place of a table, for pages whose table cannot be told


class Trouble(Enum):
    UNWRITABLE = auto()
    NEWER = auto()
    BUSY = auto()  # another program holds the file's lock
    NOT_SAVED = auto()  # as on a full disk
    DAMAGED = auto()  # and not yet repaired
    SET_ASIDE = auto()  # damaged, kept under another name, and repaired
    EMPTIED = auto()  # missing or empty, though a daily backup shows that there was data


@dataclass(frozen=True, slots=True)
class Salvage:
    """What a repair saved and lost, as counts of rows by table."""

    saved: Mapping[str, int]
    lost: Mapping[str, int]  # at least so many rows
    doubtful: tuple[str, ...]  # a page is lost, which may have held rows

    @property
    def is_whole(self) -> bool:
        return any(self.saved.values()) and not (self.lost or self.doubtful)


@dataclass(frozen=True, slots=True)
class Notice:
    trouble: Trouble
    path: Path
    detail: str = ""
    salvage: Salvage | None = None
    stops_saving: bool = False  # of damage: nothing reaches the file until it is repaired


def notice_of(error: Exception, folder: Path) -> Notice:
    """The notice for one of the `FAILURES`."""
    path = folder / FILE_NAME
    detail = (error.strerror if isinstance(error, OSError) else None) or str(error)
    if isinstance(error, NewerFile):
        return Notice(Trouble.NEWER, path)
    if is_busy(error):
        return Notice(Trouble.BUSY, path)
    if is_damage(error) or has_bad_write_version(error, path):
        return Notice(Trouble.DAMAGED, path)
    if is_disk_fault(error) or getattr(error, "errno", None) == errno.ENOSPC:
        return Notice(Trouble.NOT_SAVED, path, detail)
    return Notice(Trouble.UNWRITABLE, folder, detail)
