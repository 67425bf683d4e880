"""The down cards that are in play, and how one player's stand in the way of another's."""

from collections.abc import Sequence
from functools import cached_property
from math import comb

import numpy as np

from razz_trainer.odds import tables
from razz_trainer.odds.checks import COPIES
from razz_trainer.odds.ranges import CELL_SIZE, Range
from razz_trainer.odds.tables import Floats, Integers


class Holdings:
    """The holdings that can be dealt, and that some player may have."""

    def __init__(self, left: Integers, size: int, weights: Floats) -> None:
        """`weights` is by player and by each of `holdings(size)`, for each real combination."""
        self.left, self.size = left, size
        ways = tables.ways(left, size)
        self.draws = np.flatnonzero(weights.max(axis=0) * ways > 0)  # places in `holdings(size)`
        self.ways = ways[self.draws]
        chances = weights[:, self.draws] / weights.max(axis=1, keepdims=True) * self.ways
        self.chances: Floats = (chances / chances.sum(axis=1, keepdims=True)).astype(np.float32)

    @classmethod
    def of(cls, left: Sequence[int], ranges: Sequence[Range]) -> "Holdings":
        return cls(np.array(left), ranges[0].size, np.array([each.weights for each in ranges]))

    def __len__(self) -> int:
        return len(self.draws)

    @cached_property
    def fits(self) -> Floats:
        """By holding and holding: how much likelier the one is, once the other has been dealt."""
        ranks, copies = (each[:, self.draws] for each in tables.cards_of(self.size))
        rest = self.left[:, None] - tables.counts(self.size)[:, self.draws]
        # By the copies that the second holding has had already, by rank, and by the first holding.
        taken = np.arange(COPIES)[:, None, None]
        kept = np.maximum(rest - taken, 0) / np.maximum(self.left[:, None] - taken, 1)
        cards = int(self.left.sum())
        scale = comb(cards, self.size) / comb(cards - self.size, self.size)
        found = np.full((len(self), len(self)), scale, np.float32)
        for rank, copy in zip(ranks, copies, strict=True):
            found *= kept.astype(np.float32)[copy, rank]
        return found

    def next_cards(self) -> Floats:
        """By rank and holding: the chance that its next card is of that rank."""
        rest = self.left[:, None] - tables.counts(self.size)[:, self.draws]
        return np.asarray(rest / rest.sum(axis=0), np.float32)

    def with_one_more(self) -> tuple["Holdings", Floats]:
        """The holdings after one more card, and the chance that each here grows into each."""
        grows = np.zeros((len(self), tables.draw_count(self.size + 1)), np.float32)
        grows[np.arange(len(self)), tables.grown(self.size)[:, self.draws]] = self.next_cards()
        ways = np.maximum(tables.ways(self.left, self.size + 1), 1)
        after = Holdings(self.left, self.size + 1, self.chances @ grows / ways)
        return after, np.ascontiguousarray(grows[:, after.draws])

    def spread(self, values: Floats) -> Floats:
        """With a place for each of `holdings(size)`, and zeros for those that are not in play."""
        found = np.zeros((*values.shape[:-1], tables.draw_count(self.size)), np.float32)
        found[..., self.draws] = values
        return found


def with_last_card(weights: Floats) -> Floats:
    """From weights of two down cards along the last axis, those of three."""
    found = np.zeros((*weights.shape[:-1], tables.draw_count(CELL_SIZE + 1)))
    for larger, copies in zip(tables.grown(CELL_SIZE), tables.counts(CELL_SIZE), strict=True):
        found[..., larger] += weights * (copies + 1)
    return found
