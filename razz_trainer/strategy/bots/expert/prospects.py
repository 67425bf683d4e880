"""What every holding of every seat may come to, given the cards that lie face up."""

from collections.abc import Mapping
from functools import cache, cached_property
from itertools import combinations
from math import comb
from typing import Any

import numpy as np
from numpy.typing import NDArray

from razz_trainer.odds.ranges import Ranks, holdings
from razz_trainer.rules.cards import RANKS, TEN, Suit
from razz_trainer.rules.lows import LOW_SIZE, MOST_CARDS, Low, low_of_ranks

Floats = NDArray[np.floating[Any]]  # float32, which NumPy's stubs lose track of
Places = NDArray[np.intp]

TINY = 1e-20  # keeps a division or a logarithm finite
_COPIES = len(Suit)
_MOST_DRAWN = 4
_CHOOSE = np.array(
    [[comb(left, taken) for taken in range(_COPIES + 1)] for left in range(_COPIES + 1)], np.float32
)


@cache
def _counts(size: int) -> Places:
    """By rank, then by holding."""
    return np.array([[held.count(rank) for held in holdings(size)] for rank in RANKS])


def _mask(ranks: Ranks) -> int:
    return sum({1 << rank - 1 for rank in ranks})


@cache
def _masks(size: int) -> Places:
    return np.array([_mask(held) for held in holdings(size)])


@cache
def _cards(size: int) -> Places:
    """Each card of each holding as one number: its rank, and which copy of that rank it is."""
    return np.array(
        [
            [
                held[:place].count(held[place]) * len(RANKS) + held[place] - 1
                for held in holdings(size)
            ]
            for place in range(size)
        ]
    )


@cache
def _grades() -> Places:
    """A grade for each set of ranks, from 0 for a wheel. The worse a low, the wider its grade."""

    def grade(ranks: Ranks) -> Ranks:
        if len(ranks) < LOW_SIZE:
            return (len(RANKS) + LOW_SIZE - len(ranks),)
        low = ranks[LOW_SIZE - 1 :: -1]
        return low[: LOW_SIZE if low[0] <= 7 else 3 if low[0] < TEN else 2]

    sets = [ranks for size in range(MOST_CARDS + 1) for ranks in combinations(RANKS, size)]
    graded = [grade(ranks) for ranks in sets]
    order = {each: place for place, each in enumerate(sorted(set(graded)))}
    table = np.zeros(1 << len(RANKS), np.intp)
    table[[_mask(ranks) for ranks in sets]] = [order[each] for each in graded]
    return table


@cache
def _lowest_five() -> Places:
    """For each set of ranks, the set of its lowest five, or 0 if it has fewer."""
    rest = np.arange(1 << len(RANKS), dtype=np.int64)  # NumPy 1 would take 32 bits on Windows
    for _ in range(LOW_SIZE):
        enough = rest > 0
        rest = rest & (rest - 1)
    return np.where(enough, np.arange(len(rest)) - rest, 0)


@cache
def _paired_number(low: Low) -> int:
    return int.from_bytes((low.kind, *low.ranks))


@cache
def _first_two() -> Places:
    """For three down cards, the three ways in which two of them came first."""
    place = {held: number for number, held in enumerate(holdings(2))}
    return np.array([[place[two] for two in combinations(held, 2)] for held in holdings(3)])


def with_last_card(weights: Floats) -> Floats:
    """Weights on two down cards, carried over to three."""
    carried: Floats = weights[_first_two()].mean(axis=1)
    return carried


class Prospects:
    """One street. A seat's draws come from what is unseen, less its own holding."""

    def __init__(self, boards: Mapping[int, Ranks], seen: Ranks, size: int) -> None:
        self._boards = boards  # of the live seats, with the community card
        self._left = np.array([_COPIES - seen.count(rank) for rank in RANKS])
        self._size = size
        self._lows: dict[int, Floats] = {}
        self._beaten: dict[int, Floats] = {}

    @cached_property
    def combinations(self) -> Floats:
        """In how many ways each holding can be dealt."""
        return self._ways(self._size)

    @cached_property
    def together(self) -> Floats:
        """The part of a column holding's combinations that the row's holding leaves."""
        return self._spared(self._size)

    def lows(self, seat: int) -> Floats:
        """By holding, the chance of ending in each grade of low."""
        if seat not in self._lows:
            self._lows[seat] = self._made(seat) if self._all_out else self._drawn(seat)
        return self._lows[seat]

    def beaten(self, seat: int) -> Floats:
        """By holding, the chance of losing to each grade of low. A tie is half a loss."""
        if seat not in self._beaten:
            lows = self.lows(seat)
            self._beaten[seat] = np.maximum(1 - lows.cumsum(axis=1) + lows / 2, 0)
        return self._beaten[seat]

    def worst_first(self, seat: int) -> Places:
        """A seat's holdings in order."""
        lows = self.lows(seat)
        return np.argsort(lows @ (self.combinations @ self.beaten(seat)), kind="stable")

    def duel(self, seat: int, rival: int) -> Floats:
        """The equity of each of a seat's holdings against each of a rival's."""
        if self._all_out:
            mine, theirs = (self._places[each].astype(np.float32) for each in (seat, rival))
            return np.clip(theirs + 0.5 - mine[:, None], 0, 1)
        return self.lows(seat) @ self.beaten(rival).T

    @cached_property
    def _all_out(self) -> bool:
        return all(len(board) + self._size == MOST_CARDS for board in self._boards.values())

    @cached_property
    def _places(self) -> dict[int, Places]:
        """With no card to come, every different low is a grade of its own."""
        numbers = np.array([self._numbered(board) for board in self._boards.values()])
        places = np.unique(numbers, return_inverse=True)[1].reshape(numbers.shape)
        return dict(zip(self._boards, places, strict=True))

    def _numbered(self, board: Ranks) -> Places:
        """Each holding's low as a number that sorts as the lows do."""
        numbers: Places = _lowest_five()[_masks(self._size) | _mask(board)]
        for row in np.flatnonzero((numbers == 0) & (self.combinations > 0)):
            numbers[row] = _paired_number(low_of_ranks(board + holdings(self._size)[row]))
        return numbers

    def _made(self, seat: int) -> Floats:
        grades = 1 + max(places.max() for places in self._places.values())
        return np.eye(grades, dtype=np.float32)[self._places[seat]]

    def _drawn(self, seat: int) -> Floats:
        board = self._boards[seat]
        # A record may not know an up card. It is then one more to draw.
        count = min(MOST_CARDS - self._size - len(board), _MOST_DRAWN)
        grades = _grades()
        rows, width = len(holdings(self._size)), grades.max() + 1
        cells = grades[(_masks(self._size) | _mask(board))[:, None] | _masks(count)]
        cells += width * np.arange(rows)[:, None]
        ways = self._spared(count) * self._ways(count)
        lows = np.bincount(cells.ravel(), ways.ravel(), rows * width).reshape(rows, width)
        chances: Floats = (lows / (lows.sum(axis=1, keepdims=True) + TINY)).astype(np.float32)
        return chances

    def _ways(self, size: int) -> Floats:
        ways: Floats = _CHOOSE[self._left[:, None], _counts(size)].prod(axis=0)
        return ways

    def _spared(self, size: int) -> Floats:
        left = np.concatenate([self._left - copy for copy in range(self._size)])[:, None]
        taken = np.tile(_counts(size), (self._size, 1))
        each = (np.maximum(left - taken, 0) / np.maximum(left, 1)).astype(np.float32)
        spared: Floats = each[_cards(self._size)].prod(axis=0)
        return spared
