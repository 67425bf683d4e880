"""Open the data file, or a stand-in for it, so that the app always has somewhere to write."""

import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from pathlib import Path

from razz_trainer.store.schema import DamagedFile, NewerFile, migrate, version_of

FILE_NAME = "razz-trainer.sqlite3"
ASIDE_PREFIX = "razz-trainer-before-"  # of the data that a restore or a reset replaced
# Left when a run meets damage, so that the next start checks the whole file, however large.
SUSPECT_NAME = f"{FILE_NAME}-suspect"
# Another window holds its lock for milliseconds; this is as long as ours may stall.
LOCK_WAIT_SECONDS = 2.0


class Trouble(Enum):
    UNWRITABLE = auto()
    NEWER = auto()
    DAMAGED = auto()  # and left where it is
    SET_ASIDE = auto()  # damaged, and kept under another name
    NOT_SAVED = auto()


@dataclass(frozen=True, slots=True)
class Notice:
    trouble: Trouble
    path: Path
    detail: str = ""


def open_database(folder: Path) -> tuple[sqlite3.Connection, Notice | None]:
    path, suspect = folder / FILE_NAME, folder / SUSPECT_NAME
    try:
        folder.mkdir(parents=True, exist_ok=True)
        connection = connect(path, suspect=suspect.exists())
        with suppress(OSError):
            suspect.unlink()
        return connection, None
    except NewerFile:
        return connect(":memory:"), Notice(Trouble.NEWER, path)
    except (DamagedFile, UnicodeDecodeError):
        return _start_afresh(path)
    except (OSError, sqlite3.Error) as error:
        if is_damage(error):
            return _start_afresh(path)
        detail = error.strerror if isinstance(error, OSError) else str(error)
        return _copy_in_memory(path), Notice(Trouble.UNWRITABLE, folder, detail or "")


def is_damage(error: Exception) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


def mark_suspect(folder: Path) -> None:
    with suppress(OSError):
        (folder / SUSPECT_NAME).touch()


def connect_unchecked(path: Path | str) -> sqlite3.Connection:
    """The connection may be handed to another thread."""
    return sqlite3.connect(
        path, timeout=LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
    )


def connect(path: Path | str, *, suspect: bool = False) -> sqlite3.Connection:
    connection = connect_unchecked(path)
    try:
        migrate(connection, suspect=suspect)
    except BaseException:
        connection.close()
        raise
    return connection


def _start_afresh(path: Path) -> tuple[sqlite3.Connection, Notice]:
    aside = path.with_stem(f"{path.stem}-damaged-{datetime.now():%Y%m%d-%H%M%S-%f}")
    try:
        path.rename(aside)
    except OSError:
        return connect(":memory:"), Notice(Trouble.DAMAGED, path)
    try:
        return connect(path), Notice(Trouble.SET_ASIDE, aside)
    except sqlite3.Error:
        return connect(":memory:"), Notice(Trouble.DAMAGED, aside)


def _copy_in_memory(path: Path) -> sqlite3.Connection:
    """What can still be read, so that the user's settings hold for this run."""
    copy = sqlite3.connect(":memory:", isolation_level=None)
    with suppress(sqlite3.Error, NewerFile, DamagedFile):
        address = f"{path.absolute().as_uri()}?mode=ro"
        with closing(sqlite3.connect(address, uri=True, timeout=0, isolation_level=None)) as file:
            file.execute("BEGIN")
            copy.execute(f"PRAGMA user_version = {version_of(file)}")
            for statement in file.iterdump():
                copy.execute(statement)
        migrate(copy)
        return copy
    copy.close()
    return connect(":memory:")
