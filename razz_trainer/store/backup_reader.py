"""Check a backup, and copy its rows into new tables. Nothing else of the file is taken."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from razz_trainer.store.database import connect_unchecked, is_damage
from razz_trainer.store.faults import DataError, Fault, Report
from razz_trainer.store.row_checks import makes_sense
from razz_trainer.store.schema import (
    DERIVED_TABLES,
    DamagedFile,
    NewerFile,
    has_tables_of,
    migrate,
    tables_of,
    version_of,
)

_SIGNATURE = b"SQLite format 3\0"
_HEADER_BYTES = 100
_TABLES_OF_EVERY_FORMAT = {"settings", "answers", "hands"}
_ROWS_A_STEP = 500


def read_backup(path: Path, fresh: sqlite3.Connection, scratch: Path, report: Report) -> None:
    """SQLite only ever sees a copy in `scratch`, so the user's file cannot change."""
    _check_header(path)
    copy = shutil.copyfile(path, scratch / "backup")
    try:
        with closing(connect_unchecked(copy)) as backup:
            _check_owner(backup, path)
            migrate(backup, suspect=True)
            _copy_rows(backup, fresh, path, report)
    except NewerFile as error:
        raise DataError(Fault.NEWER, path) from error
    except (DamagedFile, UnicodeDecodeError) as error:
        raise DataError(Fault.DAMAGED, path) from error
    except sqlite3.Error as error:
        cause = getattr(error, "sqlite_errorname", "")
        if not is_damage(error) and cause.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
            raise  # the disk's fault, and not the backup's
        raise DataError(Fault.DAMAGED, path) from error


def _check_header(path: Path) -> None:
    try:
        if path.exists() and not path.is_file():
            raise DataError(Fault.NOT_A_FILE, path)
        with path.open("rb") as file:
            header, size = file.read(_HEADER_BYTES), path.stat().st_size
    except OSError as error:
        raise DataError(Fault.UNREADABLE, path, error.strerror or str(error)) from error
    if not header:
        raise DataError(Fault.EMPTY, path)
    if not header.startswith(_SIGNATURE):
        raise DataError(Fault.NOT_A_DATABASE, path)
    page_size, pages = int.from_bytes(header[16:18]), int.from_bytes(header[28:32])
    if size < max(page_size * pages, _HEADER_BYTES):
        raise DataError(Fault.CUT_SHORT, path)


def _check_owner(backup: sqlite3.Connection, path: Path) -> None:
    """Before the version, which other programs also set."""
    if not set(tables_of(backup)) >= _TABLES_OF_EVERY_FORMAT:
        raise DataError(Fault.FOREIGN, path)
    if not has_tables_of(backup, version_of(backup)):
        raise DamagedFile


def _copy_rows(
    backup: sqlite3.Connection, fresh: sqlite3.Connection, path: Path, report: Report
) -> None:
    tables = [table for table in tables_of(fresh) if table not in DERIVED_TABLES]
    total = sum(backup.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in tables)
    done = 0
    fresh.execute("BEGIN")
    for table in tables:
        kinds = dict(fresh.execute("SELECT name, type FROM pragma_table_info(?)", (table,)))
        names = ", ".join(f'"{name}"' for name in kinds)
        insert = f"INSERT INTO {table} VALUES ({', '.join('?' * len(kinds))})"
        for number, row in enumerate(backup.execute(f"SELECT {names} FROM {table}"), start=1):
            if not makes_sense(table, dict(zip(kinds, row, strict=True)), kinds):
                raise DataError(Fault.SENSELESS, path, f"{table}, {number}")
            fresh.execute(insert, row)
            done += 1
            if not done % _ROWS_A_STEP:
                report(done / total)
    fresh.execute("COMMIT")
