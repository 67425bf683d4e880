"""What is asked and what is answered, as plain data. Importing this does not load NumPy."""

from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement

from razz_trainer.rules.cards import RANKS

Ranks = tuple[int, ...]


@cache
def holdings(size: int) -> tuple[Ranks, ...]:
    """Every set of this many down cards, each from low to high: 91 of two, and 455 of three."""
    return tuple(combinations_with_replacement(RANKS, size))


@dataclass(frozen=True, slots=True)
class Range:
    """A weight for each of `holdings(size)`. It holds for each real combination of its cards."""

    size: int
    weights: tuple[float, ...]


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
