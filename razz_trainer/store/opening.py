"""Open the data file, and repair it if it is damaged."""

import errno
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from razz_trainer.store.backups.daily import daily_backups
from razz_trainer.store.file.database import (
    FILE_NAME,
    SUSPECT_NAME,
    clear_suspicion,
    connect,
    has_bad_write_version,
    is_busy,
    is_damage,
    is_disk_fault,
)
from razz_trainer.store.file.drafts import remove_abandoned_drafts
from razz_trainer.store.file.faults import DataError, DataFault, Report
from razz_trainer.store.file.notice import Notice, Trouble
from razz_trainer.store.file.schema import DamagedFile, NewerFile

# What opening or writing the file can raise.
FAILURES = (NewerFile, DamagedFile, UnicodeDecodeError, OSError, sqlite3.Error)


def open_file(
    folder: Path, report: Report, patience: float
) -> tuple[sqlite3.Connection | None, Notice | None]:
    """With no connection, the notice says why. `report` follows any long check or repair."""
    path = folder / FILE_NAME
    remove_abandoned_drafts(folder)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        emptied = not (path.exists() and path.stat().st_size) and daily_backups(folder)
        connection = connect(path, patience)
        if (folder / SUSPECT_NAME).exists():
            with closing(connection):
                _check_every_row(connection, report)
            clear_suspicion(folder)
            connection = connect(path, patience)
        return connection, Notice(Trouble.EMPTIED, path) if emptied else None
    except FAILURES as error:
        notice = notice_of(error, folder)
    if notice.trouble is Trouble.DAMAGED:
        # Imported here, like the check, to keep the drills out of the start-up.
        from razz_trainer.store.backups.operations import repair

        try:
            repaired = repair(folder, report, patience)
        except DataError as error:
            return None, Notice(Trouble.BUSY, path) if error.fault is DataFault.IN_USE else notice
        with suppress(*FAILURES):
            return connect(path, patience), repaired
    return None, notice


def _check_every_row(connection: sqlite3.Connection, report: Report) -> None:
    from razz_trainer.store.backups.row_checks import check_data

    check_data(connection, report)


def notice_of(error: Exception, folder: Path) -> Notice:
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
