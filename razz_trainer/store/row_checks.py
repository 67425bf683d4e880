"""Whether a row of a backup is one that the app could have written."""

import json
import math
from collections.abc import Callable, Mapping
from datetime import date, datetime
from typing import Any

from razz_trainer.drills.answer import Answer
from razz_trainer.drills.question import question_from_json
from razz_trainer.drills.skill import LEVELS
from razz_trainer.store.hands import NOBODY, are_sound_facts
from razz_trainer.strategy.coach import MISTAKE_KINDS

Row = Mapping[str, Any]

_TYPES = {"TEXT": str, "INTEGER": int, "REAL": float}
_DAYS = ("day", "graded_on", "due_on")
_YEARS = range(1969, 9000)  # wide enough for a clock that was set wrongly


def makes_sense(table: str, row: Row, kinds: Mapping[str, str]) -> bool:
    """`kinds` gives each column's declared type, which SQLite does not enforce."""
    try:
        return (
            all(_is_of_kind(value, kinds[name]) for name, value in row.items())
            and ("at" not in row or _is_time(row["at"]))
            and all(_is_day(row[name]) for name in _DAYS if row.get(name) is not None)
            and row.get("level", LEVELS[0]) in LEVELS
            and row.get("seconds", 0) >= 0
            and 0 <= row.get("correct", 0) <= row.get("asked", math.inf)
            and (table not in _CHECKS or _CHECKS[table](row))
        )
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return False


def _is_of_kind(value: object, kind: str) -> bool:
    finite = not isinstance(value, float) or math.isfinite(value)
    return value is None or (finite and isinstance(value, _TYPES.get(kind, object)))


def _is_time(text: str) -> bool:
    return datetime.fromisoformat(text).tzinfo is not None and _is_day(text[:10])


def _is_day(text: str) -> bool:
    day = date.fromisoformat(text)
    return day.isoformat() == text and day.year in _YEARS


def _is_answer(row: Row) -> bool:
    question_from_json(json.loads(row["question"]))
    picked = json.loads(row["picked"])
    return (
        {row["is_right"], row["second_try"]} <= {0, 1}
        and isinstance(picked, list)
        and all(isinstance(each, int) for each in picked)
    )


def _is_hand(row: Row) -> bool:
    least = 0 if row["original"] is None else NOBODY
    return bool(row["big_bet"] > 0 and row["user_seat"] >= least and row["phh"])


def _is_mistake(row: Row) -> bool:
    return row["kind"] in MISTAKE_KINDS and min(row["step"], row["cost"], row["rights"]) >= 0


def _is_exam(row: Row) -> bool:
    answers = [
        Answer(**stored | {"question": question_from_json(stored["question"])})
        for stored in json.loads(row["result"])
    ]
    return bool(len(answers) <= row["asked"] and sum(a.right for a in answers) == row["correct"])


def _is_card(row: Row) -> bool:
    return bool(row["stability"] > 0 and row["difficulty"] > 0)


_CHECKS: dict[str, Callable[[Row], bool]] = {
    "answers": _is_answer,
    "hands": _is_hand,
    "hand_facts": are_sound_facts,
    "mistakes": _is_mistake,
    "exams": _is_exam,
    "cards": _is_card,
}
