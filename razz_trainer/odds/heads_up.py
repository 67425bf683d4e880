"""Exact counts for two hands.

The two draws must not share a card. Inclusion and exclusion counts such pairs: for each set of
cards that both would hold, the rest of the two draws are independent, so one running sum over the
rival's draws, in the order of their lows, compares them all.

The tables depend on the known cards alone. Ranges and dead cards only change the weights.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from razz_trainer.odds.runout import Runout, Seat, Tally
from razz_trainer.odds.spot import Ranks
from razz_trainer.odds.tables import Floats, Integers, joined, lows_with, signs, ways
from razz_trainer.rules.lows import MOST_CARDS

# Small enough for the processor's cache, and for a place in a block to fit in 16 bits.
_BLOCK = 30_000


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


def totals(runout: Runout) -> Floats:
    """[seat, field of a `Tally`]: summed over the draws."""
    hero = int(runout.seats[1].size < runout.seats[0].size)
    weights = _weights(runout.seats[hero], runout)
    total = beaten = not_winning = 0.0
    for sums in _running_sums(runout, hero):
        own = weights.take(sums.own.draws)
        own *= sums.own.picks
        rows = sums.signs * (own @ np.ones(own.shape[1]))
        before = rows @ sums.edges[:-1]
        total += rows @ sums.edges[1:] - before
        beaten += sums.signs @ np.einsum("ij,ij->i", own, sums.better) - before
        not_winning += sums.signs @ np.einsum("ij,ij->i", own, sums.no_worse) - before
    tie = not_winning - beaten
    found = [(total, win, tie, win + tie / 2) for win in (total - not_winning, beaten)]
    return np.array(found[::-1] if hero else found)


def tally(runout: Runout, hero: int) -> Tally:
    seat = runout.seats[hero]
    order = _hand(seat.known).order
    found = np.zeros((3, len(order)))
    for sums in _running_sums(runout, hero):
        factors = sums.own.picks * sums.signs[:, None]
        draws = sums.own.draws.ravel().astype(np.intp)
        for row, ends in enumerate((sums.edges[1:, None], sums.better, sums.no_worse)):
            rivals = factors * (ends - sums.edges[:-1, None])
            found[row] += np.bincount(draws, rivals.ravel(), len(order))
    found[:, order] = found * _weights(seat, runout)
    total, beaten, not_winning = found
    win, tie = total - not_winning, not_winning - beaten
    return Tally(total, win, tie, win + tie / 2)


def _weights(seat: Seat, runout: Runout) -> Floats:
    """In the order of the lows."""
    return (ways(runout.left, seat.size) * seat.weights(seat.size)).take(_hand(seat.known).order)


def _running_sums(runout: Runout, hero: int) -> Iterator[_Sums]:
    seat, rival = runout.seats[hero], runout.seats[1 - hero]
    own_layers, layers = _hand(seat.known).layers, _hand(rival.known).layers
    # With no known card the blocks would take 13 MB, so they are not kept.
    blocks = (_kept_blocks if seat.known else _blocks)(seat.known, rival.known)
    factors = [signs(runout.left, shared) for shared in range(min(seat.size, rival.size) + 1)]
    rival_weights = _weights(rival, runout)
    for shared, rows, better, no_worse in blocks:
        weights = rival_weights.take(layers[shared].draws[rows])
        weights *= layers[shared].picks[rows]
        sums = np.empty(weights.size + 1)
        sums[0] = 0
        np.cumsum(weights.ravel(), out=sums[1:])
        own = _Layer(own_layers[shared].draws[rows], own_layers[shared].picks[rows])
        edges = sums[:: weights.shape[1]]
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


_small_hand = lru_cache(maxsize=6)(_sort)
_large_hand = lru_cache(maxsize=4)(_sort)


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
            sought = [each.take(own.draws[rows]) for each in firsts]
            yield _Block(shared, rows, *_places(theirs.draws[rows], sought, len(rival.order)))


def _places(rows: Integers, sought: list[Integers], span: int) -> list[Integers]:
    """Where each value falls in its row, counting on from row to row. All rows are in order."""
    if rows.size > 4 * sought[0].size:
        offsets = np.arange(len(rows), dtype=np.int32)[:, None] * span
        keys = (rows + offsets).ravel()
        return [keys.searchsorted(each + offsets).astype(np.uint16) for each in sought]
    # With as many to find as to search among, sorting them together is three times as quick.
    found = []
    marked = 2 * rows.astype(np.int32) + 1
    for each in sought:
        merged = np.concatenate((marked, 2 * each), axis=1)
        merged.sort(axis=1)
        places = np.flatnonzero(merged & 1 == 0) - np.arange(each.size)
        found.append(places.astype(np.uint16).reshape(each.shape))
    return found


@lru_cache(maxsize=3)
def _kept_blocks(known: Ranks, rival_known: Ranks) -> tuple[_Block, ...]:
    return tuple(_blocks(known, rival_known))
