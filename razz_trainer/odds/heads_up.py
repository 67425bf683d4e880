"""Exact counts for two hands.

The two draws must not share a card. Inclusion and exclusion counts such pairs: for each set of
cards that both would hold, the rest of the two draws are independent, so one running sum over the
rival's draws, in the order of their lows, compares them all.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from razz_trainer.odds.runout import Runout, Seat, Tally
from razz_trainer.odds.spot import Ranks
from razz_trainer.odds.tables import Floats, Integers, draw_count, joined, lows_with, signs, ways
from razz_trainer.rules.lows import MOST_CARDS

# Small enough for the processor's cache, and for a place in a block to fit in 16 bits.
_BLOCK = 40_000


class _Block(NamedTuple):
    """Some sets of `shared` cards, one a row. Along a row go the draws that hold the set."""

    shared: int
    rows: slice
    draws: Integers  # each by its place in the order of lows
    picks: Integers  # the ways to pick the set out of the draw


class _Sorted(NamedTuple):
    order: Integers  # the draws, from the best low to the worst
    lows: Integers  # in that order
    blocks: tuple[_Block, ...]


class _Meeting(NamedTuple):
    """The hero's draws for one block of the rival's, and where each falls in its running sum."""

    draws: Integers
    picks: Integers
    better: Integers  # past the rival's better lows
    no_worse: Integers  # past the equal ones too


def tally(runout: Runout, hero: int) -> Tally:
    """This is quickest for the seat that draws fewer cards."""
    seat, rival = runout.seats[hero], runout.seats[1 - hero]
    # With no known card the tables are five times as large, and not worth keeping.
    keep = bool(seat.known and rival.known)
    table = (_sorted if keep else _sorted.__wrapped__)(rival.known)
    meetings = _kept_meetings(seat.known, rival.known) if keep else _meetings(seat.known, table)
    rival_weights = _weights(rival, runout).take(table.order)
    factor = [signs(runout.left, shared) for shared in range(min(seat.size, rival.size) + 1)]

    count = draw_count(seat.size)
    total, beaten, not_winning = np.zeros((3, count))
    for block, meeting in zip(table.blocks, meetings, strict=False):
        weights = rival_weights.take(block.draws)
        weights *= block.picks
        sums = np.zeros(weights.size + 1)
        np.cumsum(weights.ravel(), out=sums[1:])
        edges = sums[:: weights.shape[1], None]
        factors = meeting.picks * factor[block.shared][block.rows, None]
        draws = meeting.draws.ravel().astype(np.intp)
        for found, ends in (
            (total, edges[1:]),
            (beaten, sums.take(meeting.better)),
            (not_winning, sums.take(meeting.no_worse)),
        ):
            found += np.bincount(draws, (factors * (ends - edges[:-1])).ravel(), count)
    own = _weights(seat, runout)
    win, tie = own * (total - not_winning), own * (not_winning - beaten)
    return Tally(own * total, win, tie, win + tie / 2)


def _weights(seat: Seat, runout: Runout) -> Floats:
    return ways(runout.left, seat.size) * seat.weights(seat.size)


@lru_cache(maxsize=6)
def _sorted(known: Ranks) -> _Sorted:
    lows = lows_with(known)
    order = np.argsort(lows, kind="stable")
    places = np.empty(len(order), np.uint32)
    places[order] = np.arange(len(order)) << 8
    size = MOST_CARDS - len(known)
    blocks = []
    for shared in range(size + 1):
        draws, picks = joined(shared, size - shared)
        step = max(1, _BLOCK // draws.shape[1])
        for first in range(0, len(draws), step):
            rows = slice(first, first + step)
            packed = places.take(draws[rows]) | picks[rows]
            packed.sort(axis=1)
            in_order = (packed >> 8).astype(np.uint16)
            blocks.append(_Block(shared, rows, in_order, packed.astype(np.uint8)))
    return _Sorted(order, lows.take(order), tuple(blocks))


def _meetings(known: Ranks, rival: _Sorted) -> Iterator[_Meeting]:
    size = MOST_CARDS - len(known)
    lows = lows_with(known)
    firsts = [
        np.searchsorted(rival.lows, lows, side).astype(np.int32) for side in ("left", "right")
    ]
    for shared in range(size + 1):
        draws, picks = joined(shared, size - shared)
        for block in rival.blocks:
            if block.shared == shared:
                offsets = np.arange(len(block.draws), dtype=np.int32)[:, None] * len(rival.order)
                keys = (block.draws + offsets).ravel()
                own = draws[block.rows]
                ends = (keys.searchsorted(first.take(own) + offsets) for first in firsts)
                yield _Meeting(own, picks[block.rows], *(end.astype(np.uint16) for end in ends))


@lru_cache(maxsize=4)
def _kept_meetings(known: Ranks, rival: Ranks) -> tuple[_Meeting, ...]:
    return tuple(_meetings(known, _sorted(rival)))
