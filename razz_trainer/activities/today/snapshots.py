"""The data that the front page shows, in a module that can be imported without the drills."""

from typing import NamedTuple

from razz_trainer.activities.thumb import Thumb


class RunOffer(NamedTuple):
    caption: str
    headline: str
    contents: str
    start: str
    emblem: str
    lesson: str  # the key of the lesson that it starts with, which may be skipped


class Stop(NamedTuple):
    """A card on the path. It opens its skill if it has one, and else its lesson."""

    thumb: Thumb
    lesson: str
    skill: str = ""


class UnitRow(NamedTuple):
    key: str
    title: str
    note: str
    begun: bool
    done: bool
    current: bool
    stops: tuple[Stop, ...]


class UsualSlip(NamedTuple):
    title: str
    note: str
    skill: str
    trap: str


class Overview(NamedTuple):
    run: RunOffer
    units: tuple[UnitRow, ...]
    week: tuple[tuple[str, bool], ...]  # up to today, and whether the day's run was done
    streak: str
    mastery: float
    begun: str
    slip: UsualSlip | None
    misses: int
