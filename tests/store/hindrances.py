"""A full disk and a lock, for as long as a test wants them."""

import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path
from unittest.mock import patch

from razz_trainer.store.file.database import FILE_NAME


@contextmanager
def lock_on(folder, kind="EXCLUSIVE"):
    """A reader's lock is the kind SHARED."""
    with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as other:
        other.execute("BEGIN" if kind == "SHARED" else f"BEGIN {kind}")
        other.execute("SELECT count(*) FROM answers").fetchall()
        yield other


class Disk:
    """While it is full, each write to the data file fails as SQLite's would."""

    def __init__(self):
        self.full = False

    @contextmanager
    def holding(self, folder):
        disk, connect = self, sqlite3.connect

        class Connection(sqlite3.Connection):
            def execute(self, statement, *values):
                if disk.full and statement == "BEGIN IMMEDIATE":
                    with closing(connect(":memory:")) as tiny:
                        tiny.executescript("PRAGMA max_page_count = 1; CREATE TABLE any (thing)")
                return super().execute(statement, *values)

        def open_file(path, **options):
            live = Path(path) == folder / FILE_NAME
            return connect(path, factory=Connection if live else sqlite3.Connection, **options)

        with patch("sqlite3.connect", open_file):
            yield self
