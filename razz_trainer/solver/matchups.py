"""Each holding of one player against each of the other's, with card removal.

Only the cards that are unknown make a holding here, so a known hand has one, the empty one.
"""

from dataclasses import dataclass

import numpy as np

from razz_trainer.odds import tables
from razz_trainer.odds.checks import COPIES, cards_left
from razz_trainer.odds.ranges import Ranks, holdings
from razz_trainer.odds.spot import Holder, Spot
from razz_trainer.odds.tables import Floats, Integers
from razz_trainer.rules.lows import MOST_CARDS


@dataclass(frozen=True, slots=True)
class Holdings:
    """The holdings of one player that can be dealt, and have weight."""

    size: int
    draws: Integers  # their places among `holdings(size)`
    weights: Floats  # for each real combination

    @property
    def ranks(self) -> list[Ranks]:
        return [holdings(self.size)[draw] for draw in self.draws]


def holdings_of(player: Holder, left: Integers) -> Holdings:
    size, weights = (player.range.size, player.range.weights) if player.range else (0, (1.0,))
    held = _possible(size, np.array(weights), left)
    for _ in range(player.unknown):
        held = with_one_more(held, left)[0]
    return held


def _possible(size: int, weights: Floats, left: Integers) -> Holdings:
    draws = np.flatnonzero(weights * tables.ways(left, size) > 0)
    return Holdings(size, draws, (weights[draws] / weights[draws].max()).astype(np.float32))


def with_one_more(held: Holdings, left: Integers) -> tuple[Holdings, Floats]:
    """The holdings after one more card, and the ways in which each grows from each one before."""
    larger = tables.grown(held.size)[:, held.draws]
    ways = np.zeros((len(held.draws), tables.draw_count(held.size + 1)), np.float32)
    copies = tables.counts(held.size)[:, held.draws] + 1
    ways[np.arange(len(held.draws)), larger] = copies
    after = _possible(held.size + 1, held.weights @ ways, left)
    return after, np.ascontiguousarray(ways[:, after.draws])


def pairings(one: Holdings, other: Holdings, left: Integers) -> Floats:
    """By holding and holding: in how many ways the two can be dealt together."""
    ranks, copies = (each[:, other.draws] for each in tables.cards_of(other.size))
    rest = left[:, None] - tables.counts(one.size)[:, one.draws]
    # By the copies that the other holding has had already, and by rank.
    choices = np.maximum(rest - np.arange(COPIES)[:, None, None], 0).astype(np.float32)
    ways = np.outer(
        1 / tables.orders(other.size)[other.draws], tables.ways(left, one.size)[one.draws]
    )
    found = ways.astype(np.float32)
    for rank, copy in zip(ranks, copies, strict=True):
        found *= choices[copy, rank]
    return found.T


def final_places(spot: Spot, player: int, held: Holdings) -> Integers:
    """By holding, the place of its low among all lows, from the best."""
    known = spot.players[player].known + (() if spot.community is None else (spot.community,))
    assert len(known) + held.size == MOST_CARDS
    return tables.lows_with(known)[held.draws].astype(np.int32)


def unseen(spot: Spot) -> Integers:
    return np.array(cards_left(spot))
