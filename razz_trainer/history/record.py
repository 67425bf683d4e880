"""A hand as a fact, whatever format it came from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from razz_trainer.rules.hand import Hand
from razz_trainer.rules.stakes import Stakes
from razz_trainer.rules.steps import Step


class Comment(NamedTuple):
    after: int  # this many steps
    text: str
    on_step: bool  # about the last of them, and not on a line of its own


@dataclass(frozen=True, slots=True)
class Record:
    stakes: Stakes
    starting_stacks: tuple[int | None, ...]  # None is a stack of unknown size
    steps: tuple[Step, ...]
    players: tuple[str, ...] | None = None
    finishing_stacks: tuple[int | None, ...] | None = None
    id: str | None = None
    extras: Mapping[str, object] = field(default_factory=dict)  # fields that we only pass on
    written: tuple[str, ...] = field(default=(), compare=False)  # each step, as the file has it
    antes: tuple[int, ...] = ()  # by seat, where they do not all owe `stakes.ante`
    dead_antes: bool = False  # a player who anted less can still win all of the antes
    winnings: tuple[int, ...] | None = None  # after the rake
    comments: tuple[Comment, ...] = ()

    def is_short_of(self, chips: int) -> bool:
        """Whether some player started with less."""
        return any(stack is not None and stack < chips for stack in self.starting_stacks)


def record_of(hand: Hand, players: Sequence[str] | None = None) -> Record:
    """The record of a finished hand."""
    return Record(
        hand.stakes,
        hand.starting_stacks,
        hand.steps,
        tuple(players) if players else None,
        hand.stacks,
        extras={"_rules": hand.house.name},
    )


def unequal_antes(antes: Sequence[int], stacks: Sequence[int | None]) -> tuple[int, ...]:
    """The antes as `Record.antes` holds them. A short stack's may be given as due, or as paid."""
    equal = all(paid in (max(antes), stack) for paid, stack in zip(antes, stacks, strict=True))
    return () if equal else tuple(antes)
