"""Exact heads-up counts for a hero who draws four cards or fewer.

Such a hand can make few different lows: 91 from A-2-3. So the rival's draws need no sorting. They
fall into bins below, at and between those lows, and no table depends on the cards.
"""

import numpy as np

from razz_trainer.odds.runout import DrawWeights, Runout
from razz_trainer.odds.tables import (
    Floats,
    Integers,
    counts,
    grown,
    joined,
    lows_with,
    ranked_lows,
    signs,
)

MOST_DRAWN = 4
_BLOCK = 30_000  # small enough for the processor's cache


def tally(runout: Runout, hero: int) -> DrawWeights:
    """The hero's weights by draw. The rival must draw at least as many cards as the hero."""
    seat, rival = runout.seats[hero], runout.seats[1 - hero]
    lows, own = np.unique(lows_with(seat.known), return_inverse=True)
    # A low of the hero's has an odd bin, and the even bins hold the lows between.
    every_low = np.arange(len(ranked_lows()[0]))
    bin_of_low = lows.searchsorted(every_low, "left") + lows.searchsorted(every_low, "right")
    bins, own_bins = bin_of_low.take(lows_with(rival.known)), 2 * own + 1
    weights = runout.weights(rival)

    found = _sharing_all(weights, bins, own_bins, seat.size, rival.size)
    found *= signs(runout.left, seat.size)
    for shared in reversed(range(seat.size)):
        if shared == seat.size - 1:
            sums = _running_sums(weights, bins, 2 * len(lows) + 1, shared, rival.size)
        else:
            # A draw that holds a set is met once for each of its other cards, in the larger sets.
            copies = (counts(shared) + 1) / (rival.size - shared)
            sums = np.einsum("rs,rsb->sb", copies, sums[grown(shared)])
        draws, picks = joined(shared, seat.size - shared)
        factors = picks * signs(runout.left, shared)[:, None]
        places = own_bins.take(draws) + sums.shape[1] * np.arange(len(sums))[:, None]
        rivals = sums[:, -1:], sums.take(places - 1), sums.take(places)
        for row, each in zip(found, rivals, strict=True):
            row += np.bincount(draws.ravel(), (factors * each).ravel(), len(row))
    return DrawWeights.heads_up(*(found * runout.weights(seat)))


def _sharing_all(
    weights: Floats, bins: Integers, own_bins: Integers, size: int, rival_size: int
) -> Floats:
    """[all, better or no worse; hero's draw]: the rival's draws that hold the whole of it."""
    draws, picks = joined(size, rival_size - size)
    found = np.empty((3, len(draws)))
    for rows in _blocks(draws):
        places = draws[rows].astype(np.intp)
        each = weights.take(places) * picks[rows]
        gaps = bins.take(places) - own_bins[rows, None]
        found[0, rows] = np.einsum("ij->i", each)
        found[1, rows] = np.einsum("ij,ij->i", each, gaps < 0)
        found[2, rows] = np.einsum("ij,ij->i", each, gaps <= 0)
    return found


def _running_sums(weights: Floats, bins: Integers, width: int, shared: int, size: int) -> Floats:
    """[set, bin]: the rival's draws that hold the set, and fall in that bin or a better one."""
    draws, picks = joined(shared, size - shared)
    sums = np.empty((len(draws), width))
    for rows in _blocks(draws):
        places = draws[rows].astype(np.intp)
        cells = bins.take(places)
        cells += width * np.arange(len(cells))[:, None]
        each = weights.take(places) * picks[rows]
        binned = np.bincount(cells.ravel(), each.ravel(), width * len(cells))
        np.cumsum(binned.reshape(-1, width), axis=1, out=sums[rows])
    return sums


def _blocks(table: Integers) -> list[slice]:
    step = max(1, _BLOCK // table.shape[1])
    return [slice(first, first + step) for first in range(0, len(table), step)]
