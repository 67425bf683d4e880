"""Random deals for three or more hands.

Shuffling is the cost, so each shuffled stub is cut into blocks, laid in a ring, and dealt many
times: from each starting place, and with the seats in several orders. Every such deal is fair,
but those of one shuffle are not independent. Take errors from the spread between shuffles.
"""

from functools import cache
from math import gcd
from typing import NamedTuple

import numpy as np

from razz_trainer.odds.joint import JointRanges
from razz_trainer.odds.runout import Runout
from razz_trainer.odds.tables import RANK_COUNT, Integers, draw_count, grown, joined, lows_with

_RANK_BITS = 0xF
_TURNS = 20
# So many cards in their order make a 16-bit code, which takes arithmetic and no look-up.
_CODED_CARDS = 4


class Deals(NamedTuple):
    lows: Integers  # [seat, turn, shuffle]
    cards: Integers  # [place, shuffle]: the ranks in the ring


def generator(seed: int | None) -> np.random.Generator:
    # NumPy refuses a negative seed, which the other commands take.
    return np.random.default_rng(None if seed is None else abs(seed))


class Dealer:
    def __init__(self, runout: Runout, rng: np.random.Generator) -> None:
        self._runout, self._rng = runout, rng
        seats = runout.seats
        ranges = [seat.range for seat in seats if seat.range]
        self._ranges = JointRanges(ranges, runout.left, rng) if ranges else None
        self._stub = np.repeat(np.arange(RANK_COUNT, dtype=np.uint32), runout.left)
        self._copies = np.concatenate([np.arange(n, dtype=np.uint8) for n in runout.left])
        # The community card is dealt as a last hand, of one card or none.
        self._sizes = [*(seat.free - runout.shared for seat in seats), int(runout.shared)]
        cards = len(self._stub) - sum(each.size for each in ranges)
        self._block = gcd(*self._sizes[:-1]) or 1
        if runout.shared and sum(self._sizes[:-1]) + self._block > cards:
            self._block = 1
        self._blocks = cards // self._block if any(self._sizes) else 1
        self._starts = self._plan_turns()
        self._lows = [
            lows_with(seat.known).take(joined(seat.range.size, seat.free)[0]).ravel()
            if seat.range
            else lows_with(seat.known)
            for seat in seats
        ]

    def deal(self, shuffles: int) -> Deals:
        """Deal about this many shuffles, and perhaps none where the ranges seldom hold together."""
        holdings, used = self._ranges.draw(shuffles) if self._ranges else ([], None)
        cards = self._shuffle(shuffles if used is None else used.shape[1], used)
        seats, held = self._runout.seats, iter(holdings)
        draws = {size: self._draws(cards, size) for size in set(self._sizes[:-1])}
        lows = np.empty((len(seats), self._starts.shape[1], cards.shape[1]), np.uint16)
        community = self._first_cards(cards, -1).astype(np.intp) if self._runout.shared else None
        for index, seat in enumerate(seats):
            size, starts = self._sizes[index], self._starts[index]
            own = draws[size]
            if community is not None:
                own = grown(size).take(own[starts] + community * draw_count(size))
            if seat.range:
                own = own + next(held) * draw_count(seat.free)
            own = self._lows[index].take(own)
            lows[index] = own if community is not None else own[starts]
        return Deals(lows, cards)

    def next_cards(self, deals: Deals, seat: int | None) -> Integers:
        """[turn, shuffle]: a card that the seat draws, or with no seat the community card."""
        return self._first_cards(deals.cards, -1 if seat is None else seat)

    def _first_cards(self, cards: Integers, hand: int) -> Integers:
        first: Integers = cards[self._starts[hand] * self._block]
        return first

    def _plan_turns(self) -> Integers:
        """[hand, turn]: the block at which each hand starts."""
        lengths = [-(-size // self._block) for size in self._sizes]
        gaps = [1] * (self._blocks - sum(lengths))
        parts = np.array(lengths + gaps)
        rounds = []
        for _ in range(max(1, round(_TURNS / self._blocks)) if any(lengths) else 1):
            order = self._rng.permutation(len(parts))
            firsts = np.empty_like(parts)
            firsts[order] = np.cumsum(parts[order]) - parts[order]
            rounds.append(firsts[: len(lengths), None] + np.arange(self._blocks))
        starts: Integers = np.concatenate(rounds, axis=1) % self._blocks
        return starts

    def _shuffle(self, shuffles: int, used: Integers | None) -> Integers:
        """[place, shuffle]: ranks. Sorting by random keys is NumPy's quickest way to shuffle."""
        size = shuffles * len(self._stub)
        noise = np.asarray(self._rng.bit_generator.random_raw((size + 1) // 2)).view(np.uint32)
        keys = noise[:size].reshape(shuffles, len(self._stub))
        keys &= ~np.uint32(_RANK_BITS)
        keys |= self._stub
        if used is not None:
            # The cards in the ranges' hands go to the bottom, beyond the ring.
            taken = used.take(self._stub, axis=0) > self._copies[:, None]
            keys |= taken.T * np.uint32(0xFFFFFFFF)
        keys.sort(axis=1)
        return np.ascontiguousarray((keys.astype(np.uint8) & _RANK_BITS).T)

    def _draws(self, cards: Integers, size: int) -> Integers:
        """[block, shuffle]: the draw of this size that starts at each block."""
        length = self._blocks * self._block
        firsts = np.arange(0, length, self._block)
        coded = min(size, _CODED_CARDS)
        codes = np.zeros((self._blocks, cards.shape[1]), np.uint16)
        for place in range(coded):
            codes *= RANK_COUNT
            codes += cards[(firsts + place) % length]
        draws = _draws_by_code(coded).take(codes)
        for place in range(coded, size):
            ranks = cards[(firsts + place) % length].astype(np.intp)
            draws = grown(place).take(draws + ranks * draw_count(place))
        return draws


@cache
def _draws_by_code(size: int) -> Integers:
    if size == 0:
        return np.zeros(1, np.intp)
    return grown(size - 1)[:, _draws_by_code(size - 1)].ravel()
