"""A range as the cells of a grid. A holding lies in the cell of its two lowest cards."""

from collections import Counter
from collections.abc import Collection
from functools import cache
from math import comb, prod

from razz_trainer.odds.ranges import Range, Ranks, holdings
from razz_trainer.rules.cards import Suit

Cell = Ranks
CELL_SIZE = 2
NO_HANDS = Range(CELL_SIZE, (0.0,) * len(holdings(CELL_SIZE)))


@cache
def _combinations(size: int) -> tuple[int, ...]:
    """The ways to deal each holding from a full deck."""
    return tuple(
        prod(comb(len(Suit), copies) for copies in Counter(holding).values())
        for holding in holdings(size)
    )


def shades(hands: Range) -> dict[Cell, float]:
    """Each cell's mean weight, from 0 to 1 for the heaviest cell."""
    held = dict.fromkeys(holdings(CELL_SIZE), 0.0)
    room = held.copy()
    each = zip(holdings(hands.size), hands.weights, _combinations(hands.size), strict=True)
    for holding, weight, ways in each:
        held[holding[:CELL_SIZE]] += weight * ways
        room[holding[:CELL_SIZE]] += ways
    means = {cell: held[cell] / room[cell] for cell in held}
    heaviest = max(means.values()) or 1.0
    return {cell: mean / heaviest for cell, mean in means.items()}


def width(hands: Range) -> float:
    """The share of all holdings that the range takes in. A light one counts for its part."""
    ways = _combinations(hands.size)
    held = sum(weight * count for weight, count in zip(hands.weights, ways, strict=True))
    return held / (max(hands.weights) or 1.0) / sum(ways)


def is_weighted(hands: Range) -> bool:
    return len(set(hands.weights) - {0}) > 1


def painted(hands: Range, cells: Collection[Cell], held: bool) -> Range:
    """With these cells full or empty, and every other weight as it was."""
    paint = (max(hands.weights) or 1.0) if held else 0.0
    each = zip(holdings(hands.size), hands.weights, strict=True)
    return Range(
        hands.size,
        tuple(paint if holding[:CELL_SIZE] in cells else weight for holding, weight in each),
    )
