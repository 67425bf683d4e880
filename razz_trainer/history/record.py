"""A hand as a fact, whatever format it came from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from razz_trainer.rules.hand import Hand
from razz_trainer.rules.stakes import Stakes
from razz_trainer.rules.steps import Step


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
