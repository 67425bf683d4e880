"""What is asked and what is answered, as plain data. Importing this does not load NumPy."""

from collections.abc import Mapping
from dataclasses import dataclass

from razz_trainer.odds.ranges import Range, Ranks

STANDARD_ERROR = 0.0005  # what sampling aims at, unless it is told otherwise


@dataclass(frozen=True, slots=True)
class Holder:
    known: Ranks = ()
    unknown: int = 0  # cards that are dealt, and could be any
    range: Range | None = None  # further down cards


@dataclass(frozen=True, slots=True)
class Spot:
    players: tuple[Holder, ...]
    dead: Ranks = ()
    community: int | None = None
    unknown_dead: int = 0  # folded face down: they matter only when the cards run short


@dataclass(frozen=True, slots=True)
class Share:
    equity: float
    win: float  # the chance of the whole pot
    tie: float  # the chance of a part of it
    error: float  # the standard error of `equity`, and 0 where it is exact


@dataclass(frozen=True, slots=True)
class Equity:
    exact: bool
    players: tuple[Share, ...]

    @property
    def error(self) -> float:
        return max(player.error for player in self.players)


@dataclass(frozen=True, slots=True)
class FinalLows:
    """How one player's hand ends."""

    exact: bool
    unpaired: Mapping[int, float]  # the chance of each low by its highest card, five to king
    paired: float  # the chance of a pair or worse
    error: float  # the largest standard error among these


@dataclass(frozen=True, slots=True)
class NextCard:
    rank: int
    chance: float
    equity: float  # once it has come
    error: float  # the standard error of `equity`


@dataclass(frozen=True, slots=True)
class NextCards:
    exact: bool
    cards: tuple[NextCard, ...]  # those that can come, from the ace up; none after seventh street
