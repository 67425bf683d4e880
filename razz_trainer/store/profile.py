"""One user's settings, answers and hands."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

from razz_trainer.store.database import (
    FILE_NAME,
    Notice,
    Trouble,
    connect_unchecked,
    is_damage,
    mark_suspect,
    open_database,
)
from razz_trainer.store.settings import read_settings

if TYPE_CHECKING:
    from razz_trainer.drills.answer import Answer
    from razz_trainer.history.record import Record

RECENT_ANSWERS = 20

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
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._connection, self.notice = open_database(folder)
        self.on_notice: Callable[[Notice | None], None] = lambda notice: None
        self._batch: list[tuple[str, Row]] = []
        self._unsaved: list[list[tuple[str, Row]]] = []
        self._depth = 0
        self._take_stock()

    def reload(self) -> None:
        """Catch up after a restore or a reset, which also ends any trouble with the old data."""
        self._connection.close()
        self._connection, notice = open_database(self.folder)
        self._set_notice(notice)
        self._take_stock()

    def _take_stock(self) -> None:
        # Whether the data is in the file, and not in a stand-in for this run.
        self.on_disk = self.notice is None or self.notice.trouble is Trouble.SET_ASIDE
        self.settings = read_settings(self.read("SELECT name, value FROM settings"))

    def second_connection(self) -> sqlite3.Connection:
        """For long work in another thread, which closes it."""
        self._save()
        if self.on_disk:
            return connect_unchecked(self.folder / FILE_NAME)
        copy = connect_unchecked(":memory:")
        self._connection.backup(copy)
        return copy

    @property
    def has_unsaved(self) -> bool:
        return bool(self._unsaved)

    def close(self) -> None:
        self._save()
        self._connection.close()

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        for name, value in changes.items():
            self.write("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, json.dumps(value))

    def add_answer(self, answer: "Answer") -> None:
        # Imported here, like the writer below, to keep it out of the start-up.
        from razz_trainer.drills.question import question_to_json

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
        from razz_trainer.history.phh import write_hand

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
        try:
            return self._connection.execute(query, values).fetchall()
        except sqlite3.Error as error:
            self._report(error)
            return []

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
                self._unsaved.append(self._batch)
                self._batch = []
                self._save()

    def _save(self) -> None:
        """A transaction that fails is tried again with the next."""
        while self._unsaved:
            try:
                with self._connection:
                    self._connection.execute("BEGIN IMMEDIATE")
                    for statement in self._unsaved[0]:
                        self._connection.execute(*statement)
            except sqlite3.Error as error:
                self._report(error)
                return
            del self._unsaved[0]
        if self.notice and self.notice.trouble is Trouble.NOT_SAVED:
            self._set_notice(None)

    def _report(self, error: sqlite3.Error) -> None:
        if is_damage(error):
            self.report_damage()
        else:
            self._set_notice(Notice(Trouble.NOT_SAVED, self.folder / FILE_NAME, str(error)))

    def report_damage(self) -> None:
        mark_suspect(self.folder)
        self._set_notice(Notice(Trouble.DAMAGED, self.folder / FILE_NAME))

    def _set_notice(self, notice: Notice | None) -> None:
        if notice != self.notice:
            self.notice = notice
            self.on_notice(notice)


def now() -> str:
    """Local time with its offset, so that the user's own day can be told from it."""
    return datetime.now(UTC).astimezone().isoformat(timespec="milliseconds")
