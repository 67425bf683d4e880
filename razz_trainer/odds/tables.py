"""Look-up tables over draws, each built when it is first needed.

A draw is a multiset of ranks, and is known by its place among the draws of its size, in the order
of `spot.holdings`. Ranks count from 0 on an axis. Draws with five of a rank keep their places,
so that no look-up can fail; there is no way to deal them.
"""

from functools import cache
from math import comb
from typing import Any

import numpy as np
from numpy.typing import NDArray

from razz_trainer.odds.checks import COPIES
from razz_trainer.odds.ranges import Ranks, holdings
from razz_trainer.rules.cards import RANKS
from razz_trainer.rules.lows import LOW_SIZE, MOST_CARDS, Low, low_of_ranks

Floats = NDArray[np.floating[Any]]
Integers = NDArray[np.integer[Any]]

RANK_COUNT = len(RANKS)
_BITS = 3
_SHIFTS = _BITS * np.arange(RANK_COUNT, dtype=np.int64)[::-1]


def draw_count(size: int) -> int:
    return comb(RANK_COUNT + size - 1, size)


@cache
def _keys(size: int) -> Integers:
    """A digit for each rank. They are negative so that aces sort first."""
    if size == 0:
        return np.zeros(1, np.int64)
    keys = np.sort(_keys(size - 1)[:, None] - (1 << _SHIFTS), axis=None)
    return np.compress(np.diff(keys, prepend=0) != 0, keys)


@cache
def counts(size: int) -> Integers:
    """[rank, draw]: the copies of the rank in the draw."""
    return (-_keys(size) >> _SHIFTS[:, None] & (1 << _BITS) - 1).astype(np.uint8)


@cache
def grown(size: int) -> Integers:
    """[rank, draw]: the draw that is one card of that rank larger."""
    return np.searchsorted(_keys(size + 1), _keys(size) - (1 << _SHIFTS[:, None]))


@cache
def cards_of(size: int) -> tuple[Integers, Integers]:
    """[place, draw]: the rank of each card from low to high, and its copies before it."""
    every_rank = np.tile(np.arange(RANK_COUNT, dtype=np.uint8), draw_count(size))
    ranks = np.repeat(every_rank, counts(size).T.ravel()).reshape(draw_count(size), size).T.copy()
    copies = np.zeros_like(ranks)
    for place in range(1, size):
        copies[place] = (copies[place - 1] + 1) * (ranks[place] == ranks[place - 1])
    return ranks, copies


@cache
def joined(first: int, second: int) -> tuple[Integers, Integers]:
    """[draw, draw] of two sizes: the draw of both, and the ways to pick the first out of it."""
    if first > second:
        both, picks = joined(second, first)
        return both.T, picks.T
    both = np.tile(np.arange(draw_count(second)), (draw_count(first), 1))
    for place, ranks in enumerate(cards_of(first)[0]):
        size = second + place
        both = grown(size).take(both + draw_count(size) * ranks[:, None].astype(np.intp))
    ratios = orders(first + second).take(both) / orders(first)[:, None] / orders(second)
    return both.astype(np.uint16), ratios.astype(np.uint8)


@cache
def orders(size: int) -> Floats:
    """[draw]: the orders of its cards that look the same by rank."""
    found: Floats = np.prod(cards_of(size)[1] + 1.0, axis=0)
    return found


def ways(left: Integers, size: int) -> Floats:
    """[draw]: the real combinations of cards that it stands for, with these cards left."""
    choices = np.maximum(left[:, None] - np.arange(MOST_CARDS + 1.0), 0).ravel()
    ranks, copies = cards_of(size)
    found: Floats = choices.take(ranks * (MOST_CARDS + 1) + copies).prod(axis=0) / orders(size)
    return found


def signs(left: Integers, shared: int) -> Floats:
    """[draw]: its factor in an inclusion and exclusion over the cards that two hands share.

    Both hands' weights count the ways to deal those cards, so one count is divided out.
    """
    dealt = ways(left, shared)
    found: Floats = np.divide((-1) ** shared, dealt, out=np.zeros_like(dealt), where=dealt > 0)
    return found


@cache
def ranked_lows() -> tuple[tuple[Low, ...], Integers]:
    """Every low from the best to the worst, and each seven-card draw's place among them."""
    possible = np.flatnonzero(counts(LOW_SIZE).max(axis=0) <= COPIES)
    lows = [low_of_ranks(holdings(LOW_SIZE)[draw]) for draw in possible]
    order = sorted(range(len(lows)), key=lows.__getitem__)
    places = np.full(draw_count(LOW_SIZE), len(lows) - 1, np.uint16)
    places[possible[order]] = np.arange(len(lows))
    for size in range(LOW_SIZE, MOST_CARDS):
        smaller, places = places, np.full(draw_count(size + 1), len(lows) - 1, np.uint16)
        for larger in grown(size):
            places[larger] = np.minimum(places[larger], smaller)
    return tuple(lows[index] for index in order), places


def lows_with(known: Ranks) -> Integers:
    """[draw]: the place of the low that it makes, as the rest of a hand with these cards."""
    draws = np.arange(draw_count(MOST_CARDS - len(known)))
    for size, rank in enumerate(known, MOST_CARDS - len(known)):
        draws = grown(size)[rank - 1].take(draws)
    return ranked_lows()[1].take(draws)
