"""Back up, restore, reset and repair."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

from razz_trainer.store.backups import daily
from razz_trainer.store.backups.live_file import holding_live_file
from razz_trainer.store.backups.reader import read_backup, salvage_backup
from razz_trainer.store.backups.row_checks import check_data
from razz_trainer.store.backups.salvage import salvage
from razz_trainer.store.file.database import (
    ASIDE_PREFIX,
    DAMAGED_PREFIX,
    FILE_NAME,
    SCRATCH,
    Batch,
    commit,
    connect,
    connect_unchecked,
)
from razz_trainer.store.file.drafts import drafting
from razz_trainer.store.file.faults import DataError, DataFault, Report, part_of, writing_to
from razz_trainer.store.file.files import refuse_live_file
from razz_trainer.store.file.notice import Notice, Salvage, Trouble

_PAGES_A_STEP = 1000
_ROOM_FOR_DAILY = 4  # times the data file's size


def back_up(live: sqlite3.Connection, folder: Path, path: Path, report: Report) -> int:
    """Copy the data to `path`, check the copy, and return its number of answers.

    `live` is closed as soon as it has been copied.
    """

    def after_step(status: int, left: int, pages: int) -> None:
        if status == sqlite3.SQLITE_BUSY:
            raise DataError(DataFault.IN_USE, path)
        report(0.1 * (1 - left / max(pages, 1)))

    refuse_live_file(path, folder)
    with drafting(path, folder) as draft, closing(connect_unchecked(draft)) as copy:
        copy.execute("PRAGMA journal_mode = OFF")
        with closing(live):
            live.backup(copy, pages=_PAGES_A_STEP, progress=after_step)
        check_data(copy, part_of(report, 0.1, 1))
        return daily.size_of(copy).answers


def back_up_past_damage(folder: Path, unsaved: Batch, path: Path, report: Report) -> int:
    """Back up a damaged file's readable rows and the `unsaved` work, leaving the file as it is."""
    with writing_to(path), closing(connect_unchecked(":memory:")) as rescued:
        salvage((folder / FILE_NAME).read_bytes(), rescued, part_of(report, 0, 0.5))
        commit(rescued, unsaved)
        return back_up(rescued, folder, path, part_of(report, 0.5, 1))


def back_up_daily(live: sqlite3.Connection, folder: Path, today: date, report: Report) -> None:
    """Make today's backup, unless it exists, the data is empty or the disk is short of room."""
    with writing_to(folder / daily.FOLDER_NAME):
        if not ((path := daily.next_daily_path(folder, today)) and any(daily.size_of(live))):
            return
        # On a nearly full disk, the data file needs the room more than a backup does.
        if shutil.disk_usage(folder).free < _ROOM_FOR_DAILY * (folder / FILE_NAME).stat().st_size:
            return
        path.parent.mkdir(exist_ok=True)
    back_up(live, folder, path, report)
    daily.thin_out(folder)


def restore(folder: Path, path: Path, report: Report, patience: float) -> Path:
    """Replace the data with the backup at `path`, and return where the old data is kept."""
    refuse_live_file(path, folder)
    with writing_to(folder), closing(connect(SCRATCH)) as fresh:
        read_backup(path, fresh, part_of(report, 0, 0.9))
        return _swap(folder, fresh, "restore", part_of(report, 0.9, 1), patience)


def restore_in_part(
    folder: Path, path: Path, report: Report, patience: float
) -> tuple[Path, Salvage]:
    """Restore what can be read of a damaged backup.

    Return where the old data is kept, and what was saved and lost.
    """
    refuse_live_file(path, folder)
    with writing_to(folder), closing(connect_unchecked(SCRATCH)) as fresh:
        found = salvage_backup(path, fresh, part_of(report, 0, 0.9))
        return _swap(folder, fresh, "restore", part_of(report, 0.9, 1), patience), found


def reset(folder: Path, settings: list[tuple[str, str]], report: Report, patience: float) -> Path:
    """Empty the data file except for `settings`, and return where the old data is kept."""
    with writing_to(folder), closing(connect(SCRATCH)) as fresh:
        fresh.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", settings)
        return _swap(folder, fresh, "reset", report, patience)


def repair(folder: Path, report: Report, patience: float) -> Notice:
    with holding_live_file(folder, patience) as live, closing(connect_unchecked(SCRATCH)) as fresh:
        found = salvage(live.read(), fresh, part_of(report, 0, 0.9))
        aside = live.keep_aside(DAMAGED_PREFIX, part_of(report, 0.9, 1))
        live.replace_with(fresh)
    return Notice(Trouble.SET_ASIDE, aside, salvage=found)


def _swap(
    folder: Path, fresh: sqlite3.Connection, deed: str, report: Report, patience: float
) -> Path:
    with holding_live_file(folder, patience) as live:
        aside = live.keep_aside(f"{ASIDE_PREFIX}{deed}-", report)
        live.replace_with(fresh)
    return aside
