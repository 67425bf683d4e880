"""Whether a file has our tables, and bringing it up to date."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing

from razz_trainer.store.migrations import MIGRATIONS

VERSION = len(MIGRATIONS)
DERIVED_TABLES = ("day_totals", "day_misses", "unread_hands")  # triggers fill these

# A file up to this size is checked whole on opening, which takes a few milliseconds.
WHOLE_CHECK_BYTES = 4 * 2**20
# In a larger one, only the oldest and the newest rows of these tables are read.
_LONG_TABLES = ("answers", "hands", "hand_facts", "mistakes")
_END_ROWS = 100


class NewerFile(Exception):
    pass


class DamagedFile(Exception):
    pass


def version_of(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise NewerFile
    return version


def migrate(connection: sqlite3.Connection, *, suspect: bool = False) -> None:
    """Check the file and bring it up to date, all or nothing. It also proves that we can write."""
    outdated = version_of(connection) < VERSION
    if suspect or outdated or _size(connection) <= WHOLE_CHECK_BYTES:
        check_whole(connection)
    else:
        _check_in_part(connection)
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Read again under the lock: another window may have just migrated.
        version = version_of(connection)
        if not has_tables_of(connection, version):
            raise DamagedFile
        _run(connection, MIGRATIONS[version:])
        connection.execute(f"PRAGMA user_version = {VERSION}")


def tables_of(connection: sqlite3.Connection) -> list[str]:
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    return [name for (name,) in connection.execute(query)]


def has_tables_of(connection: sqlite3.Connection, version: int) -> bool:
    return version >= 0 and _columns(connection) == _columns_at(version)


def check_whole(connection: sqlite3.Connection) -> None:
    _expect_ok(connection, "PRAGMA quick_check(1)")


def _check_in_part(connection: sqlite3.Connection) -> None:
    """SQLite itself raises on a file cut short, and on a broken page that it reads."""
    for table in tables_of(connection):
        if table in _LONG_TABLES:
            for way in "ASC", "DESC":
                ends = f"SELECT * FROM {table} ORDER BY rowid {way} LIMIT {_END_ROWS}"
                connection.execute(f"SELECT count(*) FROM ({ends})")
        else:
            quoted = table.replace("'", "''")
            _expect_ok(connection, f"PRAGMA quick_check('{quoted}')")


def _expect_ok(connection: sqlite3.Connection, check: str) -> None:
    if connection.execute(check).fetchall() != [("ok",)]:
        raise DamagedFile


def _size(connection: sqlite3.Connection) -> int:
    query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    return int(connection.execute(query).fetchone()[0])


def _run(connection: sqlite3.Connection, migrations: Sequence[Sequence[str]]) -> None:
    for migration in migrations:
        for statement in migration:
            connection.execute(statement)


def _columns(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    return set(
        connection.execute(
            "SELECT tables.name, columns.name"
            " FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns"
            " WHERE tables.type = 'table' AND tables.name NOT LIKE 'sqlite%'"
        )
    )


def _columns_at(version: int) -> set[tuple[str, str]]:
    with closing(sqlite3.connect(":memory:")) as model:
        _run(model, MIGRATIONS[:version])
        return _columns(model)
