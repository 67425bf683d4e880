"""A copy of the data in memory, which the app uses for as long as the file cannot be written."""

import re
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from razz_trainer.store.file.database import (
    Batch,
    commit,
    connect,
    connect_to_read,
    connect_unchecked,
)
from razz_trainer.store.file.notice import FAILURES
from razz_trainer.store.file.old_grades import withdraw_old_grades
from razz_trainer.store.file.schema import VERSION, migrate, version_of

# Their rows are worked out from the rows before them.
_RUNNING_TABLES = ("standings", "cards")


class StandIn:
    """The copy in memory, with a list of the writes that are not yet saved to the file."""

    def __init__(self, path: Path) -> None:
        copy = _copy_of(path)
        self.is_blank = copy is None
        self.connection = copy or connect(":memory:")
        self.unsaved: Batch = []
        self._last_hand = self._number("SELECT max(id) FROM hands")

    def write(self, batch: Batch, *, lists_hands: bool) -> None:
        """Apply a batch to the copy, and queue it for the file.

        New hands stay unlisted unless `lists_hands` is set, since the file may number them
        differently.
        """
        hide = "DELETE FROM unread_hands WHERE hand_id > ?", (self._last_hand,)
        # A damaged copy may refuse it. It still reaches the file, once that is repaired.
        with suppress(sqlite3.Error):
            commit(self.connection, batch if lists_hands else [*batch, hide])
        self.unsaved += batch

    def count_added(self, table: str) -> int:
        insert = re.compile(rf"INSERT (OR \w+ )?INTO {table} ")
        return sum(bool(insert.match(text)) for text, _values in self.unsaved)

    def image(self) -> bytes:
        """The copy as the bytes of a SQLite file, with its new hands queued to be listed."""
        with closing(connect_unchecked(":memory:")) as copy:
            self.connection.backup(copy)
            with suppress(sqlite3.Error):
                copy.execute(
                    "INSERT OR IGNORE INTO unread_hands SELECT id FROM hands"
                    " WHERE id > ? AND id NOT IN (SELECT hand_id FROM hand_facts)",
                    (self._last_hand,),
                )
            return copy.serialize()

    def save_to(self, file: sqlite3.Connection) -> None:
        """Commit the unsaved writes to `file`.

        If the copy began empty, the file keeps its own levels and schedule cards.
        """
        kept = [
            (f"INSERT OR REPLACE INTO {table} VALUES ({', '.join('?' * len(row))})", row)
            for table in (_RUNNING_TABLES if self.is_blank else ())
            for row in file.execute(f"SELECT * FROM {table}").fetchall()
        ]
        commit(file, self.unsaved + kept)

    def _number(self, query: str) -> int:
        with suppress(sqlite3.Error):
            return int(self.connection.execute(query).fetchone()[0] or 0)
        return 0


def _copy_of(path: Path) -> sqlite3.Connection | None:
    """Copy the file into memory, even if it is locked. None if it cannot be read."""
    for past_locks in False, True:
        copy = connect_unchecked(":memory:")
        try:
            with closing(connect_to_read(path, past_locks=past_locks)) as file:
                file.execute("BEGIN")
                outdated = version_of(file) < VERSION
                file.backup(copy)
            if outdated or past_locks:
                migrate(copy)
            else:
                with suppress(*FAILURES):  # a damaged copy is still better than none
                    withdraw_old_grades(copy)
            return copy
        except FAILURES:
            copy.close()
    return None
