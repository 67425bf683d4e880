"""Traps, which make a question hard, and the slips that they bring out.

Each drill declares its own. A member is equal to its key, which is stored and must not change.
"""

from collections.abc import Collection, Mapping
from enum import StrEnum
from typing import Self, TypeVar

from razz_trainer.text.language import translated

PLAIN = ""  # in place of a trap


class _Titled(StrEnum):
    _title: str

    def __new__(cls, key: str, title: str, *_rest: object) -> Self:
        member = str.__new__(cls, key)
        member._value_, member._title = key, title
        return member

    @property
    def label(self) -> str:
        """Its title in the language in force: a few words that make sense without a question."""
        return translated(self._title)


class Trap(_Titled):
    """Something in a question that invites a wrong answer. The schedule tracks each one.

    A member is its key, its title, and the first level that asks it. A seed draws traps in the
    order of the members.
    """

    def __init__(self, key: str, title: str, level: int) -> None:
        self.level = level


class Slip(_Titled):
    """A misconception behind a wrong answer.

    A member is its key, its title, and the trap that brings it out, unless any question can.
    """

    def __init__(self, key: str, title: str, trap: str = PLAIN) -> None:
        self.trap = trap


SomeTrap = TypeVar("SomeTrap", bound=Trap)
SomeSlip = TypeVar("SomeSlip", bound=Slip)


def present(found: Mapping[SomeTrap, object]) -> set[str]:
    """The traps whose values are true."""
    return {trap for trap, there in found.items() if there}


def holds(wanted: str, found: Collection[str]) -> bool:
    """Whether the wanted trap was found, or for a plain question none."""
    return not found if wanted == PLAIN else wanted in found


def slip_behind(typed: int, figures: Mapping[SomeSlip, int]) -> SomeSlip | None:
    """The slip that comes to a wrong amount. `figures` lists the likeliest first."""
    return next((slip for slip, figure in figures.items() if figure == typed > 0), None)
