"""Back up, restore and reset. The live file is rewritten in place, so other windows follow."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from razz_trainer.store.backup_reader import read_backup
from razz_trainer.store.database import ASIDE_PREFIX, FILE_NAME, connect, connect_unchecked
from razz_trainer.store.faults import DataError, Fault, Report, part_of, writing_to
from razz_trainer.store.files import refuse_live_file, replacing
from razz_trainer.store.schema import check_whole

# Without these, the user might not be able to read the window after a reset.
_KEPT_BY_RESET = "name IN ('language', 'text_size', 'window')"
_PAGES_A_STEP = 1000


def back_up(live: sqlite3.Connection, folder: Path, path: Path, report: Report) -> int:
    """Returns the number of answers in the backup."""
    refuse_live_file(path, folder)
    with replacing(path) as draft, closing(connect_unchecked(draft)) as copy:
        _copy(live, copy, path, part_of(report, 0, 0.8))
        check_whole(copy)
        return int(copy.execute("SELECT count(*) FROM answers").fetchone()[0])


def restore(live: sqlite3.Connection, folder: Path, path: Path, report: Report) -> Path:
    """Returns where the old data is kept."""
    refuse_live_file(path, folder)
    with _new_data() as (fresh, scratch):
        read_backup(path, fresh, scratch, part_of(report, 0, 0.8))
        return _swap(live, fresh, _aside(folder, "restore"), part_of(report, 0.8, 1))


def reset(live: sqlite3.Connection, folder: Path, report: Report) -> Path:
    """Returns where the old data is kept."""
    with _new_data() as (fresh, _scratch):
        kept = live.execute(f"SELECT name, value FROM settings WHERE {_KEPT_BY_RESET}")
        fresh.executemany("INSERT INTO settings VALUES (?, ?)", kept.fetchall())
        return _swap(live, fresh, _aside(folder, "reset"), report)


@contextmanager
def _new_data() -> Iterator[tuple[sqlite3.Connection, Path]]:
    with (
        writing_to(Path(gettempdir())),
        TemporaryDirectory(prefix="razz-trainer-") as scratch,
        closing(connect(Path(scratch) / FILE_NAME)) as fresh,
    ):
        yield fresh, Path(scratch)


def _swap(live: sqlite3.Connection, fresh: sqlite3.Connection, aside: Path, report: Report) -> Path:
    with writing_to(aside.with_name(FILE_NAME)):
        # The lock outlasts this transaction, so no answer can slip in between the two copies.
        live.execute("PRAGMA locking_mode = EXCLUSIVE")
        live.execute("BEGIN EXCLUSIVE")
        live.execute("COMMIT")
        with replacing(aside) as draft, closing(connect_unchecked(draft)) as copy:
            _copy(live, copy, aside, part_of(report, 0, 0.6))
        # One transaction, and past the last chance to cancel.
        fresh.backup(live)
    return aside


def _copy(source: sqlite3.Connection, copy: sqlite3.Connection, path: Path, report: Report) -> None:
    def after_step(status: int, left: int, pages: int) -> None:
        if status == sqlite3.SQLITE_BUSY:
            raise DataError(Fault.IN_USE, path)
        report(1 - left / max(pages, 1))

    source.backup(copy, pages=_PAGES_A_STEP, progress=after_step)


def _aside(folder: Path, deed: str) -> Path:
    stem = f"{ASIDE_PREFIX}{deed}-{datetime.now():%Y%m%d-%H%M%S}"
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}.sqlite3" for n in count(1))
    return next(path for path in paths if not path.exists())
