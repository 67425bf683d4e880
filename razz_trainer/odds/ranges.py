"""A range: how likely a player is to hold each set of down cards. This does not load NumPy."""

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
