"""Random deals for three or more hands.

Shuffling is the cost, so each shuffled stub is laid in a ring and dealt from several starting
places. The deals of one shuffle are not independent: take errors from the spread between shuffles.
"""

from math import gcd
from typing import NamedTuple

import numpy as np

from razz_trainer.odds.joint import JointRanges
from razz_trainer.odds.runout import Runout
from razz_trainer.odds.tables import RANK_COUNT, Integers, draw_count, grown, joined, lows_with

_RANK_BITS = 0xF
_MOST_TURNS = 16


class Deals(NamedTuple):
    """Each array is [turn, shuffle], and each list has one for a seat."""

    lows: list[Integers]
    next_cards: list[Integers]  # a card that the seat draws, where it draws any


class Dealer:
    def __init__(self, runout: Runout, rng: np.random.Generator) -> None:
        self._runout, self._rng = runout, rng
        seats = runout.seats
        ranges = [seat.range for seat in seats if seat.range]
        self._ranges = JointRanges(ranges, runout.left, rng) if ranges else None
        self._stub = np.repeat(np.arange(RANK_COUNT, dtype=np.uint32), runout.left)
        self._copies = np.concatenate([np.arange(n, dtype=np.uint8) for n in runout.left])
        self._sizes = [seat.free - runout.shared for seat in seats]
        cards = len(self._stub) - sum(each.size for each in ranges) - runout.shared
        # The ring is cut into blocks, and each hand takes a whole number of them.
        self._block = gcd(*self._sizes) or 1
        self._blocks = max(1, cards // self._block if any(self._sizes) else 1)
        stride = -(-self._blocks // _MOST_TURNS)
        firsts = np.cumsum([0, *self._sizes[:-1]]) // self._block
        self._starts = (firsts[:, None] + np.arange(0, self._blocks, stride)) % self._blocks
        self._lows = [
            lows_with(seat.known).take(joined(seat.range.size, seat.free)[0]).ravel()
            if seat.range
            else lows_with(seat.known)
            for seat in seats
        ]

    def deal(self, shuffles: int) -> Deals:
        """About this many shuffles, and perhaps none where the ranges seldom hold together."""
        holdings, used = self._ranges.draw(shuffles) if self._ranges else ([], None)
        cards = self._shuffle(shuffles if used is None else used.shape[1], used)
        shared = self._runout.shared
        community, ring = cards[0], cards[int(shared) :]
        draws = {size: self._draws(ring, size) for size in set(self._sizes)}
        if shared:
            for size, own in draws.items():
                draws[size] = grown(size).take(own + draw_count(size) * community.astype(np.intp))
        lows, next_cards, held = [], [], iter(holdings)
        for index, seat in enumerate(self._runout.seats):
            size, starts = self._sizes[index], self._starts[index]
            own = draws[size]
            if seat.range:
                own = own + next(held) * draw_count(seat.free)
            lows.append(self._lows[index].take(own).take(starts, axis=0))
            next_cards.append(
                ring.take(starts * self._block, axis=0, mode="clip") if size else community
            )
        return Deals(lows, next_cards)

    def _shuffle(self, shuffles: int, used: Integers | None) -> Integers:
        """[place, shuffle]: ranks. Sorting by random keys is NumPy's quickest way to shuffle."""
        size = shuffles * len(self._stub)
        noise = self._rng.bit_generator.random_raw((size + 1) // 2).view(np.uint32)
        keys = noise[:size].reshape(shuffles, len(self._stub))
        keys &= ~np.uint32(_RANK_BITS)
        keys |= self._stub
        if used is not None:
            # The cards in the ranges' hands go to the bottom, where no hand reaches.
            taken = used.take(self._stub, axis=0) > self._copies[:, None]
            keys |= taken.T * np.uint32(0xFFFFFFFF)
        keys.sort(axis=1)
        return np.ascontiguousarray((keys.astype(np.uint8) & _RANK_BITS).T)

    def _draws(self, ring: Integers, size: int) -> Integers:
        """[block, shuffle]: the draw of this size that starts at each block."""
        length = self._blocks * self._block
        firsts = np.arange(0, length, self._block)
        draws: Integers = np.zeros((self._blocks, ring.shape[1]), np.intp)
        for place in range(size):
            ranks = ring.take((firsts + place) % length, axis=0).astype(np.intp)
            draws = grown(place).take(draws + ranks * draw_count(place)) if place else ranks
        return draws
