"""The tables, as forward migrations. Never change one that is released: add the next."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing

from razz_trainer.store.study_schema import STUDY_TABLES

MIGRATIONS = (
    (
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        """CREATE TABLE answers (
            id INTEGER PRIMARY KEY,
            at TEXT NOT NULL,
            skill TEXT NOT NULL,
            level INTEGER NOT NULL,
            question TEXT NOT NULL,
            picked TEXT NOT NULL,
            is_right INTEGER NOT NULL,
            seconds REAL NOT NULL,
            misconception TEXT,
            second_try INTEGER NOT NULL
        )""",
        "CREATE INDEX answers_by_skill ON answers (skill, level, second_try)",
        """CREATE TABLE hands (
            id INTEGER PRIMARY KEY,
            at TEXT NOT NULL,
            phh TEXT NOT NULL,
            user_seat INTEGER NOT NULL,
            set_deal TEXT,
            net INTEGER NOT NULL,
            big_bet INTEGER NOT NULL
        )""",
    ),
    (
        *STUDY_TABLES,
        "CREATE TABLE lessons (key TEXT PRIMARY KEY, at TEXT NOT NULL)",
        """CREATE TABLE exams (
            id INTEGER PRIMARY KEY,
            at TEXT NOT NULL,
            correct INTEGER NOT NULL,
            asked INTEGER NOT NULL,
            seconds REAL NOT NULL,
            result TEXT NOT NULL
        )""",
        """CREATE TABLE sprints (
            id INTEGER PRIMARY KEY,
            at TEXT NOT NULL,
            skill TEXT NOT NULL,
            correct INTEGER NOT NULL,
            asked INTEGER NOT NULL
        )""",
    ),
)
VERSION = len(MIGRATIONS)


class NewerFile(Exception):
    pass


class DamagedFile(Exception):
    pass


def version_of(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise NewerFile
    return version


def migrate(connection: sqlite3.Connection) -> None:
    """Check the file and bring it up to date, all or nothing. It also proves that we can write."""
    version_of(connection)
    if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise DamagedFile
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Read again under the lock: another window may have just migrated.
        version = version_of(connection)
        if version < 0 or _columns(connection) != _columns_at(version):
            raise DamagedFile
        _run(connection, MIGRATIONS[version:])
        connection.execute(f"PRAGMA user_version = {VERSION}")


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
