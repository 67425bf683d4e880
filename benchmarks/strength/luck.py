"""What the fall of the cards gave each seat: the pot times each change in its equity.

Equity is a fair game, so this has a mean of zero, and to subtract it biases no result. Sampling
the equities keeps that so.
"""

from collections.abc import Mapping
from fractions import Fraction
from math import lcm

import numpy as np

from razz_trainer.odds.showdown import winners
from razz_trainer.odds.tables import draw_count, grown, ranked_lows
from razz_trainer.rules.cards import DECK, Cards, known
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.lows import MOST_CARDS
from razz_trainer.rules.stakes import MOST_SEATS, Street

# Any split of a pot is a whole number of these, so that luck cancels to exactly zero.
_PARTS = lcm(*range(1, MOST_SEATS + 1))

_Table = tuple[tuple[Cards, ...], tuple[int, ...]]  # each seat's cards, and the live seats


class Luck:
    """For the hands of one deal, in which the same cards get the same equities."""

    def __init__(self, seed: int, run_outs: int = 2000) -> None:
        self._run_outs = run_outs
        self._rng = np.random.default_rng(seed)
        self._known: dict[_Table, Mapping[int, Fraction]] = {}

    def of_street(self, before: Hand, after: Hand, seat: int) -> Fraction:
        """In chips, from the hand before and after a street's deal. Nobody may be all-in."""
        if seat not in before.live or before.street is Street.THIRD:
            return Fraction(0)  # the first cards' luck cancels over the seats
        return before.pot * (self._equities(after)[seat] - self._equities(before)[seat])

    def _equities(self, hand: Hand) -> Mapping[int, Fraction]:
        table = tuple(seat.cards for seat in hand.seats), tuple(hand.live)
        if table not in self._known:
            self._known[table] = self._sampled(*table)
        return self._known[table]

    def _sampled(self, cards: tuple[Cards, ...], live: tuple[int, ...]) -> Mapping[int, Fraction]:
        dealt = {card for held in cards for card in held}
        stub = np.array([card.rank - 1 for card in DECK if card not in dealt])
        held = np.array([[card.rank - 1 for card in known(cards[seat])] for seat in live]).T
        to_come = MOST_CARDS - len(held)
        count = self._run_outs if to_come else 1
        stubs = self._rng.permuted(np.tile(stub, (count, 1)), axis=1)
        coming = stubs.T[: to_come * len(live)].reshape(to_come, len(live), count)
        draws = np.zeros((len(live), 1), np.intp)
        for size, ranks in enumerate([*held[:, :, None], *coming]):
            draws = grown(size).take(ranks * draw_count(size) + draws)
        has_best, sharing = winners(ranked_lows()[1][draws])
        parts = (has_best * (_PARTS // sharing.astype(int))).sum(axis=1).tolist()
        return {seat: Fraction(won, _PARTS * count) for seat, won in zip(live, parts, strict=True)}
