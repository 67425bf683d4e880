"""Exact counts for three or more hands, by going through every combination of their draws."""

from math import prod

import numpy as np

from razz_trainer.odds.runout import DrawingHand, DrawWeights, Runout
from razz_trainer.odds.showdown import winners
from razz_trainer.odds.tables import (
    RANK_COUNT,
    Floats,
    Integers,
    cards_of,
    counts,
    draw_count,
    lows_with,
    orders,
    ways,
)

MOST_DEALS = 1_000_000


def is_quick(runouts: list[Runout]) -> bool:
    deals = (prod(len(_live(seat, each)[0]) for seat in each.seats) for each in runouts)
    return sum(deals) <= MOST_DEALS


def tallies(runout: Runout) -> list[DrawWeights]:
    seats = runout.seats
    live = [_live(seat, runout) for seat in seats]
    # Each seat adds an axis in front. The widest comes last, as it needs no count of cards left.
    turns = sorted(range(len(seats)), key=lambda index: len(live[index][0]))
    weights, left = np.ones(1), runout.left.astype(np.int8)[:, None]
    for index in turns:
        size, (draws, own) = seats[index].size, live[index]
        weights = (own / orders(size)[draws])[:, None] * weights
        for ranks, copies in zip(*cards_of(size), strict=True):
            weights *= np.maximum(left[ranks[draws]] - copies[draws, None].astype(np.int8), 0)
        weights = weights.ravel()
        if index != turns[-1]:
            taken = counts(size)[:, draws, None].astype(np.int8)
            left = (left[:, None] - taken).reshape(RANK_COUNT, -1)

    lows, shapes, inner = [], [], 1
    for index in turns:
        draws = live[index][0]
        shapes.append((len(weights) // (len(draws) * inner), len(draws), inner))
        own_lows = lows_with(seats[index].known)[draws]
        lows.append(np.tile(np.repeat(own_lows, inner), shapes[-1][0]))
        inner *= len(draws)
    has_best, sharing = winners(np.array(lows))
    alone, parts = weights * (sharing == 1), weights / sharing

    found = {}
    for index, shape, best in zip(turns, shapes, has_best, strict=True):
        sums = np.zeros((4, draw_count(seats[index].size)))
        sums[0, live[index][0]] = np.einsum("abc->b", weights.reshape(shape))
        mask = best.reshape(shape).astype(float)
        for row, values in enumerate((alone, weights, parts), 1):
            sums[row, live[index][0]] = np.einsum("abc,abc->b", values.reshape(shape), mask)
        total, win, win_or_tie, pots = sums
        found[index] = DrawWeights(total, win, win_or_tie - win, pots)
    return [found[index] for index in range(len(seats))]


def _live(seat: DrawingHand, runout: Runout) -> tuple[Integers, Floats]:
    """The draws that the seat can make, and the weight of each real set of cards."""
    weights = seat.weights(seat.size)
    draws = np.flatnonzero(weights * ways(runout.left, seat.size))
    return draws, weights[draws]
