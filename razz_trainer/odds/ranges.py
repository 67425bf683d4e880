"""A range: how likely a player is to hold each set of down cards. This does not load NumPy."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod

from razz_trainer.rules.cards import RANKS, Suit

Ranks = tuple[int, ...]
# A square of the 13 by 13 grid. A holding lies in the cell of its two lowest cards.
Cell = Ranks

RANGE_SIZES = (2, 3)
CELL_SIZE = 2


@cache
def holdings(size: int) -> tuple[Ranks, ...]:
    """Every set of this many down cards, each from low to high: 91 of two, and 455 of three."""
    return tuple(combinations_with_replacement(RANKS, size))


def combinations_of(holding: Ranks, left: Mapping[int, int]) -> int:
    """The ways to deal a holding, with so many cards left of each rank."""
    return prod(comb(left[rank], copies) for rank, copies in Counter(holding).items())


@cache
def _in_a_full_deck(size: int) -> dict[Ranks, int]:
    deck = dict.fromkeys(RANKS, len(Suit))
    return {holding: combinations_of(holding, deck) for holding in holdings(size)}


@dataclass(frozen=True, slots=True)
class Range:
    """A weight for each of `holdings(size)`, in that order. The scale is free.

    A weight is that of each real combination of the holding's cards, so with equal weights A-2
    is dealt more often than A-A.
    """

    size: int
    weights: tuple[float, ...]

    @classmethod
    def of(cls, size: int, weight: Callable[[Ranks], float]) -> "Range":
        """From a function of a holding, which may be a predicate."""
        return cls(size, tuple(float(weight(holding)) for holding in holdings(size)))

    @classmethod
    def from_weights(cls, weights: Sequence[float]) -> "Range":
        """From 91 weights for two down cards, or 455 for three."""
        [size] = (size for size in RANGE_SIZES if len(holdings(size)) == len(weights))
        return cls(size, tuple(weights))

    def items(self) -> Iterator[tuple[Ranks, float]]:
        """Each holding with its weight."""
        return zip(holdings(self.size), self.weights, strict=True)

    def dealt_from(self, left: Mapping[int, int]) -> dict[Ranks, float]:
        """Each holding that these cards allow, with its weight times its combinations."""
        return {
            holding: ways * weight
            for holding, weight in self.items()
            if (ways := combinations_of(holding, left))
        }

    @property
    def full_weight(self) -> float:
        """The weight that stands for “always”: the heaviest, or 1 in an empty range."""
        return max(self.weights) or 1.0

    @property
    def is_weighted(self) -> bool:
        """Whether some of its holdings weigh more than others."""
        return len(set(self.weights) - {0}) > 1

    @property
    def width(self) -> float:
        """The share of all deals that it takes in. A light holding counts for its part."""
        ways = _in_a_full_deck(self.size)
        held = sum(weight * ways[holding] for holding, weight in self.items())
        return held / self.full_weight / sum(ways.values())

    def by_cell(self) -> dict[Cell, float]:
        """Each cell's mean weight, from 0 up to 1 for the heaviest cell."""
        ways = _in_a_full_deck(self.size)
        held = dict.fromkeys(holdings(CELL_SIZE), 0.0)
        room = held.copy()
        for holding, weight in self.items():
            held[holding[:CELL_SIZE]] += weight * ways[holding]
            room[holding[:CELL_SIZE]] += ways[holding]
        means = {cell: held[cell] / room[cell] for cell in held}
        heaviest = max(means.values()) or 1.0
        return {cell: mean / heaviest for cell, mean in means.items()}

    def with_cells(self, cells: Collection[Cell], held: bool) -> "Range":
        """With these cells full or empty, and every other weight as it was."""
        new = self.full_weight if held else 0.0
        weights = (new if holding[:CELL_SIZE] in cells else old for holding, old in self.items())
        return Range(self.size, tuple(weights))


ALL_HANDS = Range.of(CELL_SIZE, lambda holding: True)
NO_HANDS = Range.of(CELL_SIZE, lambda holding: False)
