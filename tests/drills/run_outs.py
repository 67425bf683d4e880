"""Heads-up equity by a plain Monte Carlo, with no help from the engine or the odds."""

from functools import cache
from itertools import combinations, combinations_with_replacement

import numpy as np

from tests.drills.referee import RANKS, value

SAMPLES = 3000
# A hand's key is the sum of its cards' keys, since no rank comes five times.
_KEYS = {letter: 5**place for place, letter in enumerate(RANKS)}


def _hands(size):
    hands = combinations_with_replacement(RANKS, size)
    return [hand for hand in hands if all(a != b for a, b in zip(hand, hand[4:], strict=False))]


@cache
def _lows():
    """The key of every seven cards, in order, and the place of their best five among all fives."""
    fives = {hand: place for place, hand in enumerate(sorted(_hands(5), key=value))}
    lows = {
        sum(map(_KEYS.get, hand)): min(map(fives.get, combinations(hand, 5))) for hand in _hands(7)
    }
    return np.array(sorted(lows)), np.array([lows[key] for key in sorted(lows)])


def equity(mine, theirs, dead, rng, samples=SAMPLES):
    """Cards may be ranks alone."""
    deck = list(RANKS * 4)
    for card in (*mine, *theirs, *dead):
        deck.remove(card[0])
    order = np.tile(np.arange(len(deck), dtype=np.int8), (samples, 1))
    rows, dealt = np.arange(samples), 0

    def deal(places):
        nonlocal dealt
        order[rows, dealt], order[rows, places] = order[rows, places], order[rows, dealt]
        dealt += 1

    while dealt < 14 - len(mine) - len(theirs):
        deal(rng.integers(dealt, len(deck), size=samples))

    drawn, (keys, lows) = np.array([_KEYS[card] for card in deck])[order[:, :dealt]], _lows()

    def low(held, draws):
        return lows[np.searchsorted(keys, sum(_KEYS[card[0]] for card in held) + draws.sum(axis=1))]

    ours, other = low(mine, drawn[:, 7 - len(theirs) :]), low(theirs, drawn[:, : 7 - len(theirs)])
    return float(np.mean(ours < other) + np.mean(ours == other) / 2)
