"""A spot as the calculations take it: the cards left, and what each hand draws from them."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from razz_trainer.odds.checks import cards_left, check, shares_seventh
from razz_trainer.odds.ranges import Range, Ranks
from razz_trainer.odds.spot import Spot
from razz_trainer.odds.tables import Floats, Integers, draw_count, joined, ways
from razz_trainer.rules.cards import RANKS
from razz_trainer.rules.lows import MOST_CARDS


@dataclass(frozen=True, slots=True)
class DrawingHand:
    """A hand's known cards and its range. It draws all its other cards, dealt or still to come."""

    known: Ranks
    range: Range | None

    @property
    def size(self) -> int:
        """The cards that it draws, with those of its range."""
        return MOST_CARDS - len(self.known)

    @property
    def free(self) -> int:
        """The cards that it draws beyond its range."""
        return self.size - (self.range.size if self.range else 0)

    def weights(self, size: int) -> Floats:
        """[draw]: the weight of one real set of cards, summed over the holdings within it."""
        if self.range is None:
            return np.ones(draw_count(size))
        weights = np.array(self.range.weights) / self.range.full_weight
        live = np.flatnonzero(weights)
        both, picks = joined(self.range.size, size - self.range.size)
        each = picks[live] * weights[live, None]
        return np.asarray(np.bincount(both[live].ravel(), each.ravel(), draw_count(size)), float)


@dataclass(frozen=True, slots=True)
class Runout:
    seats: tuple[DrawingHand, ...]
    left: Integers  # [rank]
    shared: bool  # whether a community card is still to come, as one of each seat's draws

    def weights(self, seat: DrawingHand) -> Floats:
        """[draw]: the seat's weight for it, if no other seat drew."""
        dealt = ways(self.left, seat.size)
        return dealt * seat.weights(seat.size) if seat.range else dealt

    def with_community(self, rank: int) -> "Runout":
        seats = tuple(
            replace(seat, known=tuple(sorted((*seat.known, rank)))) for seat in self.seats
        )
        return Runout(seats, self.left - (np.array(RANKS) == rank), shared=False)


class DrawWeights(NamedTuple):
    """[draw]: the weight of the deals in which one seat makes it. The scale is free."""

    total: Floats
    win: Floats
    tie: Floats
    pots: Floats  # each deal times the seat's share of its pot

    @classmethod
    def heads_up(cls, total: Floats, beaten: Floats, not_winning: Floats) -> "DrawWeights":
        win, tie = total - not_winning, not_winning - beaten
        return cls(total, win, tie, win + tie / 2)


def runout_of(spot: Spot) -> Runout:
    check(spot)
    community = () if spot.community is None else (spot.community,)
    seats = tuple(
        DrawingHand(tuple(sorted(each.known + community)), each.range) for each in spot.players
    )
    return Runout(seats, np.array(cards_left(spot)), shares_seventh(spot) and not community)
