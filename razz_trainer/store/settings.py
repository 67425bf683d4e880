"""The user's choices. Each is stored as its own row, so two windows do not undo each other."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from typing import Any

PACES = ("none", "fast", "normal", "slow")
RUN_LENGTHS = (10, 20, 50, 0)  # 0 is endless
GOALS = ("learn", "deal", "play")
TEXT_SIZES = (100, 115, 130)  # per cent


@dataclass(frozen=True, slots=True)
class Settings:
    four_colour: bool = False
    pace: str = "normal"
    show_low: bool = True
    show_seen: bool = True
    show_log: bool = True
    run_length: int = RUN_LENGTHS[0]
    goal: str = GOALS[0]
    language: str = ""  # empty follows the system
    sound: bool = True
    text_size: int = TEXT_SIZES[0]
    table: str = ""  # the last table's set-up, as `TableSetup` writes it
    window: str = ""  # the window's size and place, as the window writes it


_CHOICES: dict[str, tuple[object, ...]] = {
    "pace": PACES,
    "run_length": RUN_LENGTHS,
    "goal": GOALS,
    "text_size": TEXT_SIZES,
}


def read_settings(rows: Iterable[tuple[str, str]]) -> Settings:
    """A value that makes no sense gives way to its default."""
    kinds = {field.name: type(field.default) for field in fields(Settings)}
    values: dict[str, Any] = {}
    for name, text in rows:
        with suppress(ValueError, RecursionError):
            value = json.loads(text)
            if type(value) is kinds.get(name) and value in _CHOICES.get(name, (value,)):
                values[name] = value
    return replace(Settings(), **values)
