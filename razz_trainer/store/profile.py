"""One user's settings, answers and hands."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

from razz_trainer.store.file.columns import checks_of_query, passes, text_or_bytes
from razz_trainer.store.file.database import (
    FILE_NAME,
    Batch,
    commit,
    connect,
    connect_unchecked,
    is_damage,
    mark_suspect,
    set_patience,
)
from razz_trainer.store.file.faults import Report, writing_to
from razz_trainer.store.file.notice import Notice, Trouble
from razz_trainer.store.file.source import DataSource
from razz_trainer.store.opening import FAILURES, notice_of, open_file
from razz_trainer.store.settings import Settings, read_settings
from razz_trainer.store.stand_in import StandIn

if TYPE_CHECKING:
    from razz_trainer.drills.core.answer import Answer
    from razz_trainer.history.record import Record

RECENT_ANSWERS = 20
# Long work can wait for a lock this many times as long as the window, which it does not stall.
_PATIENCE_OF_JOBS = 5
# These pass by themselves, so the file is tried again.
_PASSING = (Trouble.BUSY, Trouble.NOT_SAVED)

Row = tuple[object, ...]


@dataclass(frozen=True, slots=True)
class Score:
    right: int
    asked: int


@dataclass(frozen=True, slots=True)
class Results:
    hands: int
    big_bets: float


class Profile:
    """While the file cannot be written, a stand-in takes its place. The file catches up later."""

    def __init__(
        self, folder: Path, report: Report = lambda share: None, patience: float = 1
    ) -> None:
        """`report` follows a repair. `patience` multiplies the usual wait for a lock."""
        self.folder, self._patience = folder, patience
        self.notice: Notice | None = None
        self.on_notice: Callable[[Notice | None], None] = lambda notice: None
        self.settings = Settings()
        self._batch: Batch = []
        self._depth = 0
        self._closed = False
        self._stand_in: StandIn | None = None
        file, notice = open_file(folder, report, patience)
        if file:
            self._connection, self.notice = file, notice
        elif notice:
            self._use_stand_in(notice)
        self._read_settings()

    @property
    def on_disk(self) -> bool:
        """Whether the data is in the file, and not in a stand-in."""
        return self._stand_in is None

    @property
    def lacks_old_data(self) -> bool:
        """Whether the stand-in had to start empty."""
        return bool(self._stand_in and self._stand_in.is_blank)

    @property
    def has_unsaved(self) -> bool:
        return bool(self._stand_in and self._stand_in.unsaved and self._will_catch_up)

    @property
    def held_up_by_damage(self) -> Batch:
        """What cannot be saved until the file is repaired."""
        held_up = self.notice and self.notice.stops_saving
        return list(self._stand_in.unsaved) if self._stand_in and held_up else []

    def count_unsaved(self, table: str) -> int:
        """The answers, hands or exams that are in memory alone."""
        return self._stand_in.count_added(table) if self._stand_in else 0

    @property
    def job_patience(self) -> float:
        return max(self._patience, _PATIENCE_OF_JOBS)

    @property
    def _will_catch_up(self) -> bool:
        return bool(self.notice and self.notice.trouble in (*_PASSING, Trouble.DAMAGED))

    def reload(self, notice: Notice | None = None) -> None:
        """After a restore, a reset or a repair, which ends any trouble with the old data."""
        if self._stand_in:
            self._return_to_file(self._stand_in, self._patience)
        else:
            self._connection.close()
            self._connection = connect_unchecked(self.folder / FILE_NAME, self._patience)
        if self.on_disk:
            self._set_notice(notice)
        self._read_settings()

    def catch_up(self, patience: float = 0) -> None:
        """Try to save what is in the stand-in, and to go back to the file."""
        passing = self.notice and self.notice.trouble in _PASSING
        if self._stand_in and passing and not self._closed:
            self._return_to_file(self._stand_in, patience)

    def be_patient(self, patience: float) -> None:
        self._patience = patience
        set_patience(self._connection, patience)

    def source(self) -> DataSource:
        """The data for a job, with what is unsaved too. Raises `DataError`."""
        self.catch_up()
        with writing_to(self.folder / FILE_NAME):
            image = self._stand_in.image() if self._stand_in else None
        return DataSource(self.folder, self.job_patience, image)

    def close(self) -> None:
        self.catch_up(self._patience if self.has_unsaved else 0)
        self._closed = True
        self._connection.close()

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        for name, value in changes.items():
            self.write("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, json.dumps(value))

    def add_answer(self, answer: "Answer") -> None:
        # Imported here, like the writer below, to keep it out of the start-up.
        from razz_trainer.drills.core.question import question_to_json

        self.write(
            "INSERT INTO answers VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            now(),
            answer.question.skill,
            answer.question.level,
            json.dumps(
                question_to_json(answer.question) | {"form": answer.form}, separators=(",", ":")
            ),
            json.dumps(answer.picked),
            answer.right,
            answer.seconds,
            answer.misconception,
            answer.second_try,
        )

    def add_hand(self, record: "Record", user_seat: int, net: int, set_deal: str | None) -> None:
        """`set_deal` names the kind of deal that the user asked for, and marks the hand."""
        from razz_trainer.history.formats.phh import write_hand

        self.write(
            "INSERT INTO hands VALUES (NULL, ?, ?, ?, ?, ?, ?, 'practice', NULL)",
            *(now(), write_hand(record), user_seat, set_deal, net, record.stakes.big_bet),
        )

    def recent_score(self, skill: str, level: int) -> Score:
        """The latest first attempts."""
        rows = self.read(
            "SELECT is_right FROM answers WHERE skill = ? AND level = ? AND second_try = 0"
            " ORDER BY id DESC LIMIT ?",
            *(skill, level, RECENT_ANSWERS),
        )
        return Score(sum(bool(right) for (right,) in rows), len(rows))

    def results(self) -> Results:
        """Over all practice hands but the set deals."""
        rows = self.read(
            "SELECT count(*), total(1.0 * net / big_bet) FROM hands"
            " WHERE set_deal IS NULL AND source = 'practice'"
        )
        return Results(*rows[0]) if rows else Results(0, 0.0)

    def read(self, query: str, *values: object) -> list[Any]:
        """A row that cannot be read is left out, and the damage is reported."""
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
        """The writes inside are one transaction, which is made on leaving."""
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
        # That nothing is being saved is the more urgent news.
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
            self._read_settings()
        self._set_notice(None)

    def _notice_of(self, error: Exception) -> Notice:
        notice = notice_of(error, self.folder)
        if notice.trouble is Trouble.DAMAGED:
            mark_suspect(self.folder)
        # A file that could be written a moment ago may well be so again.
        if notice.trouble is Trouble.UNWRITABLE:
            return Notice(Trouble.NOT_SAVED, self.folder / FILE_NAME, notice.detail)
        return notice

    def _read_settings(self) -> None:
        self.settings = read_settings(self.read("SELECT name, value FROM settings"))

    def _set_notice(self, notice: Notice | None) -> None:
        if notice and notice.trouble is Trouble.DAMAGED:
            notice = replace(notice, stops_saving=not self.on_disk)
        if notice != self.notice:
            self.notice = notice
            self.on_notice(notice)


def _fetch(
    connection: sqlite3.Connection, query: str, values: Row
) -> tuple[tuple[str, ...], list[Any]]:
    """The names of the results, and the rows."""
    try:
        cursor = connection.execute(query, values)
        return tuple(each[0] for each in cursor.description or ()), cursor.fetchall()
    except sqlite3.OperationalError as error:
        # Python's own error, for text that is not UTF-8, has no name.
        if getattr(error, "sqlite_errorname", None) or connection.text_factory is not str:
            raise
    connection.text_factory = text_or_bytes
    return _fetch(connection, query, values)


def now() -> str:
    """Local time with its offset, so that the user's own day can be told from it."""
    return datetime.now(UTC).astimezone().isoformat(timespec="milliseconds")
