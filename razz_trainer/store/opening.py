"""Open the data file, and repair it if it is damaged.

The full check and the repair load every drill, so they are imported only for a damaged file.
"""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from razz_trainer.store.backups.daily import daily_backups
from razz_trainer.store.file.data_file import DataFile
from razz_trainer.store.file.database import (
    FILE_NAME,
    SUSPECT_NAME,
    clear_suspicion,
    connect,
)
from razz_trainer.store.file.drafts import remove_abandoned_drafts
from razz_trainer.store.file.faults import DataError, DataFault, Report
from razz_trainer.store.file.notice import FAILURES, Notice, Trouble, notice_of


def open_data_file(
    folder: Path, report: Report = lambda share: None, patience: float = 1
) -> DataFile:
    """Open the data file in `folder`, repairing it if it is damaged.

    `report` gets the progress of a check or repair. `patience` multiplies the usual wait for a
    lock.
    """
    return DataFile(folder, *_connect(folder, report, patience), patience)


def _connect(
    folder: Path, report: Report, patience: float
) -> tuple[sqlite3.Connection | None, Notice | None]:
    """A connection and any notice. If there is no connection, the notice says why."""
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
