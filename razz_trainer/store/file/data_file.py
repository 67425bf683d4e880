"""The open data file, which the app's settings and a learner's record are both kept in."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from razz_trainer.store.file.columns import checks_of_query, passes, text_or_bytes
from razz_trainer.store.file.database import (
    FILE_NAME,
    Batch,
    Row,
    commit,
    connect,
    connect_unchecked,
    is_damage,
    mark_suspect,
    set_patience,
)
from razz_trainer.store.file.faults import writing_to
from razz_trainer.store.file.notice import FAILURES, Notice, Trouble, notice_of
from razz_trainer.store.file.source import DataSource
from razz_trainer.store.file.stand_in import StandIn

# Long work can wait for a lock this many times as long as the window, which it does not stall.
_PATIENCE_OF_JOBS = 5
# These troubles are temporary, so the file is tried again.
_PASSING = (Trouble.BUSY, Trouble.NOT_SAVED)


class DataFile:
    """Reads and writes the data file.

    While the file cannot be written, a `StandIn` takes its place, and the writes are saved later.
    """

    def __init__(
        self,
        folder: Path,
        connection: sqlite3.Connection | None,
        notice: Notice | None,
        patience: float,
    ) -> None:
        """Use `open_data_file` to make one."""
        self.folder, self._patience = folder, patience
        self.notice: Notice | None = None
        self.on_notice: Callable[[Notice | None], None] = lambda notice: None
        self._followers: list[Callable[[], None]] = []
        self._batch: Batch = []
        self._depth = 0
        self._closed = False
        self._stand_in: StandIn | None = None
        if connection:
            self._connection, self.notice = connection, notice
        elif notice:
            self._use_stand_in(notice)

    @property
    def on_disk(self) -> bool:
        """Whether the data is in the file, and not in a stand-in."""
        return self._stand_in is None

    @property
    def lacks_old_data(self) -> bool:
        """Whether the file could not be read, so that the stand-in started empty."""
        return bool(self._stand_in and self._stand_in.is_blank)

    @property
    def has_unsaved(self) -> bool:
        return bool(self._stand_in and self._stand_in.unsaved and self._will_catch_up)

    @property
    def held_up_by_damage(self) -> Batch:
        """The writes that cannot be saved until the file is repaired."""
        held_up = self.notice and self.notice.stops_saving
        return list(self._stand_in.unsaved) if self._stand_in and held_up else []

    def count_unsaved(self, table: str) -> int:
        """The number of new rows of a table that are in memory alone."""
        return self._stand_in.count_added(table) if self._stand_in else 0

    @property
    def job_patience(self) -> float:
        return max(self._patience, _PATIENCE_OF_JOBS)

    @property
    def _will_catch_up(self) -> bool:
        return bool(self.notice and self.notice.trouble in (*_PASSING, Trouble.DAMAGED))

    def reload(self, notice: Notice | None = None) -> None:
        """Open the file again after a restore, a reset or a repair, and show `notice`."""
        if self._stand_in:
            self._return_to_file(self._stand_in, self._patience)
        else:
            self._connection.close()
            self._connection = connect_unchecked(self.folder / FILE_NAME, self._patience)
        if self.on_disk:
            self._set_notice(notice)
        self._tell_followers()

    def catch_up(self, patience: float = 0) -> None:
        """Try to save what is in the stand-in, and to go back to the file."""
        passing = self.notice and self.notice.trouble in _PASSING
        if self._stand_in and passing and not self._closed:
            self._return_to_file(self._stand_in, patience)

    def wait_longer_for_locks(self, patience: float) -> None:
        self._patience = patience
        set_patience(self._connection, patience)

    def source(self) -> DataSource:
        """A `DataSource` for a job, which includes any unsaved work. Raises `DataError`."""
        self.catch_up()
        with writing_to(self.folder / FILE_NAME):
            image = self._stand_in.image() if self._stand_in else None
        return DataSource(self.folder, self.job_patience, image)

    def close(self) -> None:
        self.catch_up(self._patience if self.has_unsaved else 0)
        self._closed = True
        self._connection.close()

    def follow(self, read_again: Callable[[], None]) -> None:
        """Call `read_again` now, and whenever the data is replaced, as by a restore."""
        self._followers.append(read_again)
        read_again()

    def read(self, query: str, *values: object) -> list[Any]:
        """Run a query and return its rows. Damaged rows are left out, and reported."""
        if self._closed:
            return []
        try:
            names, rows = _fetch(self._connection, query, values)
        except (sqlite3.Error, UnicodeDecodeError) as error:
            if self.on_disk and not is_damage(error):
                self._leave_file(error)
                return self.read(query, *values)
            self.report_damage()
            return []
        checks = checks_of_query(query, names)
        sound = [row for row in rows if passes(checks, row)]
        if len(sound) < len(rows):
            self.report_damage()
        return sound

    def write(self, statement: str, *values: object) -> None:
        with self.together():
            self._batch.append((statement, values))

    @contextmanager
    def together(self) -> Iterator[None]:
        """Collect the writes of a `with` block, and commit them as one transaction at its end."""
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1
            if not self._depth:
                batch, self._batch = self._batch, []
                if batch and not self._closed:
                    self._save(batch)

    def report_damage(self) -> None:
        mark_suspect(self.folder)
        # A notice that nothing is being saved is more urgent, so it is not replaced.
        if self.on_disk:
            self._set_notice(Notice(Trouble.DAMAGED, self.folder / FILE_NAME))

    def _save(self, batch: Batch) -> None:
        if self._stand_in:
            self._stand_in.write(batch, lists_hands=not self._will_catch_up)
            self.catch_up()
            return
        try:
            commit(self._connection, batch)
        except (sqlite3.Error, UnicodeDecodeError) as error:
            self._leave_file(error).write(batch, lists_hands=False)

    def _leave_file(self, error: Exception) -> StandIn:
        self._connection.close()
        return self._use_stand_in(self._notice_of(error))

    def _use_stand_in(self, notice: Notice) -> StandIn:
        self._stand_in = StandIn(self.folder / FILE_NAME)
        self._connection = self._stand_in.connection
        self._set_notice(notice)
        return self._stand_in

    def _return_to_file(self, stand_in: StandIn, patience: float) -> None:
        with ExitStack() as undo:
            try:
                self.folder.mkdir(parents=True, exist_ok=True)
                file = undo.enter_context(closing(connect(self.folder / FILE_NAME, patience)))
                stand_in.save_to(file)
            except FAILURES as error:
                self._set_notice(self._notice_of(error))
                return
            undo.pop_all()
        set_patience(file, self._patience)
        stand_in.connection.close()
        self._connection, self._stand_in = file, None
        if stand_in.is_blank:
            self._tell_followers()
        self._set_notice(None)

    def _notice_of(self, error: Exception) -> Notice:
        notice = notice_of(error, self.folder)
        if notice.trouble is Trouble.DAMAGED:
            mark_suspect(self.folder)
        # A file that could be written a moment ago may well be so again.
        if notice.trouble is Trouble.UNWRITABLE:
            return Notice(Trouble.NOT_SAVED, self.folder / FILE_NAME, notice.detail)
        return notice

    def _tell_followers(self) -> None:
        for read_again in self._followers:
            read_again()

    def _set_notice(self, notice: Notice | None) -> None:
        if notice and notice.trouble is Trouble.DAMAGED:
            notice = replace(notice, stops_saving=not self.on_disk)
        if notice != self.notice:
            self.notice = notice
            self.on_notice(notice)


def _fetch(
    connection: sqlite3.Connection, query: str, values: Row
) -> tuple[tuple[str, ...], list[Any]]:
    """Run a query, and return its column names and its rows."""
    try:
        cursor = connection.execute(query, values)
        return tuple(each[0] for each in cursor.description or ()), cursor.fetchall()
    except sqlite3.OperationalError as error:
        # Python's own error, for text that is not UTF-8, has no name.
        if getattr(error, "sqlite_errorname", None) or connection.text_factory is not str:
            raise
    connection.text_factory = text_or_bytes
    return _fetch(connection, query, values)
