"""Record each half-written file in the data folder, so that it can be removed after a crash."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from razz_trainer.store.file.database import FILE_NAME, connect_unchecked, is_busy
from razz_trainer.store.file.files import replacing

# A note is a tiny database. Its lock shows, on every system, that its writer is still running.
_NOTE_PREFIX = f"{FILE_NAME}-draft-"
_DRAFT_SUFFIX = ".part"


@contextmanager
def drafting(path: Path, folder: Path) -> Iterator[Path]:
    """Yield a draft as `replacing` does, and record it in the data `folder` while it exists."""
    note = folder / f"{_NOTE_PREFIX}{os.urandom(6).hex()}"
    with ExitStack() as noted, replacing(path) as draft:
        # With the data folder full or read-only, a backup to another disk matters all the more.
        with suppress(sqlite3.Error):
            noted.callback(_remove, note)
            lock = noted.enter_context(closing(connect_unchecked(note)))
            lock.executescript("PRAGMA journal_mode = OFF; PRAGMA locking_mode = EXCLUSIVE; BEGIN")
            lock.execute("CREATE TABLE draft (path)")
            lock.execute("INSERT INTO draft VALUES (?)", (os.fsencode(draft),))
            lock.execute("COMMIT")
        yield draft


def remove_abandoned_drafts(folder: Path) -> None:
    with suppress(OSError):
        for note in folder.glob(f"{_NOTE_PREFIX}*"):
            try:
                with closing(connect_unchecked(note, patience=0)) as lock:
                    [(stored,)] = lock.execute("SELECT path FROM draft").fetchall()
                if (draft := Path(os.fsdecode(stored))).suffix == _DRAFT_SUFFIX:
                    _remove(draft)
            except (sqlite3.Error, ValueError, TypeError) as error:
                if is_busy(error):
                    continue
            _remove(note)


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
