"""Whether a row of a backup is one that the app could have written."""

import json
import math
from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any

from razz_trainer.drills.question import question_from_json
from razz_trainer.drills.skill import LEVELS

Row = Mapping[str, Any]

_TYPES = {"TEXT": str, "INTEGER": int, "REAL": float}
_EARLIEST_YEAR = 1969  # a clock that lost its battery, west of Greenwich


def makes_sense(table: str, row: Row, kinds: Mapping[str, str]) -> bool:
    """`kinds` gives each column's declared type, which SQLite does not enforce."""
    try:
        return (
            all(_is_of_kind(value, kinds[name]) for name, value in row.items())
            and ("at" not in row or _is_time(row["at"]))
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
    time = datetime.fromisoformat(text)
    return time.year >= _EARLIEST_YEAR and text.startswith(time.date().isoformat())


def _is_answer(row: Row) -> bool:
    question_from_json(json.loads(row["question"]))
    picked = json.loads(row["picked"])
    return (
        row["level"] in LEVELS
        and {row["is_right"], row["second_try"]} <= {0, 1}
        and isinstance(picked, list)
        and all(isinstance(each, int) for each in picked)
    )


def _is_hand(row: Row) -> bool:
    return bool(row["big_bet"] > 0 and row["user_seat"] >= 0 and row["phh"])


_CHECKS: dict[str, Callable[[Row], bool]] = {"answers": _is_answer, "hands": _is_hand}
