"""Each holding of one seat against each of the other's, heads-up, given only the boards.

An edge is seat 0's share of the pot less a half, times the chance that the two holdings are dealt.
"""

from functools import cache, cached_property

import numpy as np

from razz_trainer.odds import tables
from razz_trainer.odds.checks import COPIES
from razz_trainer.odds.ranges import Ranks
from razz_trainer.odds.tables import Floats, Integers
from razz_trainer.rules.cards import RANKS
from razz_trainer.rules.lows import MOST_CARDS

# While cards are to come, lows worse than a nine are told apart only in groups.
_NINE_LOWS, _GROUP = 126, 16


class Matchups:
    """[holding of seat 0, holding of seat 1], on third to sixth street.

    Chances are exact, and so are the edges of sixth street. Earlier ones let the hands draw apart
    after the next card, but `edges` is always the exact mean of `edges_after`.
    """

    def __init__(self, boards: tuple[Ranks, Ranks]) -> None:
        self._boards = boards
        self._left = np.array([COPIES - sum(boards, ()).count(rank) for rank in RANKS])

    @cached_property
    def chances(self) -> Floats:
        return _chances(self._left, 2)

    @cached_property
    def edges(self) -> Floats:
        return first_two() @ self.edges_of_three @ first_two().T

    @cached_property
    def chances_of_three(self) -> Floats:
        """With each seat's next card added to its holding, as on seventh street."""
        return _chances(self._left, 3)

    @cached_property
    def edges_of_three(self) -> Floats:
        return self.chances_of_three * self._leads

    def edges_after(self, later: "Matchups") -> Floats:
        """Once the next up cards are known, which are the last on the later boards."""
        one, other = (tables.grown(2)[board[-1] - 1] for board in later._boards)
        return np.asarray(later.chances * self._leads[np.ix_(one, other)])

    @cached_property
    def _leads(self) -> Floats:
        """By holdings of three: seat 0's share of the pot, less a half."""
        to_come = MOST_CARDS - 3 - len(self._boards[0])
        if not to_come:
            mine, theirs = (tables.lows_with(board).astype(float) for board in self._boards)
            return np.asarray(np.sign(theirs - mine[:, None]) / 2)
        both, picks = tables.joined(3, to_come)
        ways = tables.ways(self._left, 3 + to_come)[both] * picks
        ways /= np.maximum(ways.sum(axis=1, keepdims=True), 1)
        one, other = (_final_lows(tables.lows_with(board)[both], ways) for board in self._boards)
        return np.asarray(0.5 - one @ (other.cumsum(axis=1) - other / 2).T)


@cache
def first_two() -> Floats:
    """[holding of two, holding of three]: the chance that those two came first."""
    shares = np.zeros((tables.draw_count(2), tables.draw_count(3)))
    shares[np.arange(len(shares)), tables.grown(2)] = (tables.counts(2) + 1) / 3
    return shares


def _chances(left: Integers, size: int) -> Floats:
    both, picks = tables.joined(size, size)
    ways = tables.ways(left, 2 * size)[both] * picks
    return np.asarray(ways / ways.sum())


def _final_lows(places: Integers, chances: Floats) -> Floats:
    """[holding, group of lows]: its chance, from the place and the chance of each draw."""
    count = _NINE_LOWS + len(tables.ranked_lows()[0]) // _GROUP + 1
    groups = np.minimum(places, _NINE_LOWS + places // _GROUP)
    cells = groups + count * np.arange(len(places))[:, None]
    found = np.bincount(cells.ravel(), chances.ravel(), count * len(places))
    return found.reshape(len(places), count).astype(np.float32)
