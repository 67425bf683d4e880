"""Exact heads-up counts for any two hands, from their draws sorted by low.

The tables depend on the known cards alone. Ranges and dead cards only change the weights.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from razz_trainer.odds.ranges import Ranks
from razz_trainer.odds.runout import DrawWeights, Runout
from razz_trainer.odds.tables import Floats, Integers, joined, lows_with, signs
from razz_trainer.rules.lows import MOST_CARDS

# Small enough for the processor's cache, and for a place in a block to fit in 16 bits.
_BLOCK = 30_000
# A layer counts a draw up to 35 times, and its sum must fit in 63 bits.
_SCALE = 2**57


class _Layer(NamedTuple):
    """A row for each set of so many cards. Along it go the draws that hold the set, best first."""

    draws: Integers  # each by its place in `_Hand.order`
    picks: Integers  # the ways to pick the set out of the draw


class _Hand(NamedTuple):
    order: Integers  # the draws, from the best low to the worst
    lows: Integers  # in that order
    layers: tuple[_Layer, ...]  # by the size of the set


class _Block(NamedTuple):
    """Some rows of a layer, and where each of the hero's draws falls in the rival's running sum."""

    shared: int
    rows: slice
    better: Integers  # past the rival's better lows
    no_worse: Integers  # past the equal ones too


class _Sums(NamedTuple):
    """For one block: the hero's part of it, and the weights of the rival's draws."""

    own: _Layer
    signs: Floats  # [row]
    edges: Floats  # [row + 1]: the running sum where each row starts
    better: Floats
    no_worse: Floats


def totals(runout: Runout, hero: int) -> DrawWeights:
    """As `tally`, and twice as quick, with all the hero's draws in one."""
    seat = runout.seats[hero]
    weights = runout.weights(seat).take(_hand(seat.known).order)
    found = np.zeros((3, 1))
    for sums in _running_sums(runout, hero):
        own = weights.take(sums.own.draws)
        own *= sums.own.picks
        rows = sums.signs * np.einsum("ij->i", own)
        found[0] += rows @ sums.edges[1:]
        found[1] += sums.signs @ np.einsum("ij,ij->i", own, sums.better)
        found[2] += sums.signs @ np.einsum("ij,ij->i", own, sums.no_worse)
        found -= rows @ sums.edges[:-1]
    return DrawWeights.heads_up(*found)


def tally(runout: Runout, hero: int) -> DrawWeights:
    seat = runout.seats[hero]
    order = _hand(seat.known).order
    found = np.zeros((3, len(order)))
    for sums in _running_sums(runout, hero):
        factors = sums.own.picks * sums.signs[:, None]
        draws = sums.own.draws.ravel().astype(np.intp)
        for row, ends in enumerate((sums.edges[1:, None], sums.better, sums.no_worse)):
            rivals = factors * (ends - sums.edges[:-1, None])
            found[row] += np.bincount(draws, rivals.ravel(), len(order))
    found[:, order] = found.copy()
    return DrawWeights.heads_up(*(found * runout.weights(seat)))


def _running_sums(runout: Runout, hero: int) -> Iterator[_Sums]:
    seat, rival = runout.seats[hero], runout.seats[1 - hero]
    own_layers, (order, _, layers) = _hand(seat.known).layers, _hand(rival.known)
    # With no known card the blocks would take 13 MB, so they are not kept.
    blocks = (_kept_blocks if seat.known else _blocks)(seat.known, rival.known)
    # Whole numbers sum seven times as fast, and at this scale they lose no more than floats do.
    weights = runout.weights(rival).take(order)
    unit = weights.sum() / _SCALE or 1.0
    whole = np.rint(weights / unit).astype(np.int64)
    factors = [unit * signs(runout.left, size) for size in range(min(seat.size, rival.size) + 1)]
    for shared, rows, better, no_worse in blocks:
        each = whole.take(layers[shared].draws[rows])
        each *= layers[shared].picks[rows]
        running = np.zeros(each.size + 1, np.int64)
        np.cumsum(each.ravel(), out=running[1:])
        sums = running.astype(float)
        own = _Layer(own_layers[shared].draws[rows], own_layers[shared].picks[rows])
        edges = sums[:: each.shape[1]]
        yield _Sums(own, factors[shared][rows], edges, sums.take(better), sums.take(no_worse))


def _hand(known: Ranks) -> _Hand:
    # The large tables are kept apart, so that a run of small ones cannot push them out.
    if not known:
        return _unseen_hand()
    return _large_hand(known) if len(known) == 1 else _small_hand(known)


def _sort(known: Ranks) -> _Hand:
    lows = lows_with(known)
    order = np.argsort(lows, kind="stable")
    places = np.empty(len(order), np.uint32)
    places[order] = np.arange(len(order)) << 8
    size = MOST_CARDS - len(known)
    layers = []
    for shared in range(size + 1):
        draws, picks = joined(shared, size - shared)
        packed = places.take(draws)
        packed |= picks
        packed.sort(axis=1)
        picks = packed.astype(np.uint8)
        packed >>= 8
        layers.append(_Layer(packed.astype(np.uint16), picks))
    return _Hand(order, lows.take(order), tuple(layers))


_small_hand = lru_cache(maxsize=4)(_sort)
_large_hand = lru_cache(maxsize=3)(_sort)


@cache
def _unseen_hand() -> _Hand:
    return _sort(())


def _blocks(known: Ranks, rival_known: Ranks) -> Iterator[_Block]:
    hero, rival = _hand(known), _hand(rival_known)
    firsts = [
        rival.lows.searchsorted(hero.lows, "left").astype(np.int32),
        rival.lows.searchsorted(hero.lows, "right").astype(np.int32),
    ]
    for shared, (own, theirs) in enumerate(zip(hero.layers, rival.layers, strict=False)):
        step = max(1, _BLOCK // max(own.draws.shape[1], theirs.draws.shape[1]))
        for first in range(0, len(own.draws), step):
            rows = slice(first, first + step)
            marked = 2 * theirs.draws[rows].astype(np.int32) + 1
            ends = (_places(marked, 2 * each.take(own.draws[rows])) for each in firsts)
            yield _Block(shared, rows, *ends)


def _places(odd: Integers, even: Integers) -> Integers:
    """How many odd numbers come before each even one, counting on from row to row.

    Each row is in order. Sorting them together is three times as quick as a search.
    """
    merged = np.concatenate((odd, even), axis=1)
    merged.sort(axis=1)
    places = np.flatnonzero(merged & 1 == 0) - np.arange(even.size)
    return places.astype(np.uint16).reshape(even.shape)


@lru_cache(maxsize=2)
def _kept_blocks(known: Ranks, rival_known: Ranks) -> tuple[_Block, ...]:
    return tuple(_blocks(known, rival_known))
