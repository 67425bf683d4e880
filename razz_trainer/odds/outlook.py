"""What lies ahead of one hand: how it will end, and what each next card would do for it.

These feed charts that follow the typing, so sampling stops after a fixed effort.
"""

from collections.abc import Iterator
from functools import cache

import numpy as np

from razz_trainer.odds.checks import cards_held
from razz_trainer.odds.counting import every_deal, exact
from razz_trainer.odds.estimates import Means
from razz_trainer.odds.ranges import Range
from razz_trainer.odds.runout import DrawingHand, Runout, runout_of
from razz_trainer.odds.sampling import Dealer, Deals, generator
from razz_trainer.odds.showdown import winners
from razz_trainer.odds.spot import FinalLows, NextCard, NextCards, Spot
from razz_trainer.odds.tables import (
    RANK_COUNT,
    Floats,
    Integers,
    counts,
    grown,
    joined,
    lows_with,
    ranked_lows,
    signs,
    ways,
)
from razz_trainer.rules.cards import KING, RANKS
from razz_trainer.rules.lows import LOW_SIZE, MOST_CARDS, Kind

_BATCH = 1024
_SHUFFLES = 4096
_PAIRED = 0


def final_lows(spot: Spot, *, seed: int | None = 0) -> tuple[FinalLows, ...]:
    """The chances of each player's low. Raises `SpotError` if no deal fits the spot."""
    runout = runout_of(spot)
    seats = runout.seats
    # Other hands' random cards change no chance. Only their ranges do.
    ranges = [
        [other.range for place, other in enumerate(seats) if other.range and place != player]
        for player in range(len(seats))
    ]
    found = {
        player: _final_lows(_lows_beside(seats[player], others, runout))
        for player, others in enumerate(ranges)
        if len(others) <= 1
    }
    if len(found) < len(seats):
        rest = _count_lows(runout) if exact.can_count(runout) else _sample_lows(runout, seed)
        found = dict(enumerate(rest)) | found
    return tuple(found[player] for player in range(len(seats)))


def by_next_card(spot: Spot, player: int = 0, *, seed: int | None = 0) -> NextCards:
    """This player's equity after each rank that could be theirs next, with no other new card seen.

    Raises `SpotError` if no deal fits the spot.
    """
    runout = runout_of(spot)
    to_come = MOST_CARDS - cards_held(spot.players[player]) - (spot.community is not None)
    if not to_come:
        return NextCards(True, ())
    is_community = runout.shared and to_come == 1
    if exact.can_count(runout):
        total, pots = _count_next(runout, player, is_community)
        return _next_cards(True, total, pots, np.zeros(RANK_COUNT))
    return _next_cards(False, *_sample_next(runout, None if is_community else player, player, seed))


@cache
def _tops() -> Integers:
    """[low]: its highest card, or `_PAIRED`."""
    lows = ranked_lows()[0]
    return np.array([low.ranks[0] if low.kind is Kind.NO_PAIR else _PAIRED for low in lows])


def _by_top(seat: DrawingHand, weights: Floats) -> Floats:
    return np.asarray(np.bincount(_tops().take(lows_with(seat.known)), weights, KING + 1), float)


def _lows_beside(seat: DrawingHand, others: list[Range], runout: Runout) -> Floats:
    """Weights by top card, where at most one other hand has a range."""
    weights, left = runout.weights(seat), runout.left
    for other in others:
        # Each draw weighs as much as the holdings that it leaves: all of them, less those that
        # share a card with it, by inclusion and exclusion.
        own = np.array(other.weights) * ways(left, other.size)
        room = np.zeros(len(weights))
        for shared in range(min(other.size, seat.size) + 1):
            holdings, picks = joined(shared, other.size - shared)
            holding_them = (own.take(holdings) * picks).sum(axis=1) * signs(left, shared)
            draws, picks = joined(shared, seat.size - shared)
            room += np.bincount(draws.ravel(), (picks * holding_them[:, None]).ravel(), len(room))
        weights *= room
    return _by_top(seat, weights)


def _count_lows(runout: Runout) -> list[FinalLows]:
    weights = np.zeros((len(runout.seats), KING + 1))
    for _, copies, case in exact.cases(runout):
        for own, seat, tally in zip(weights, case.seats, every_deal.tallies(case), strict=True):
            own += copies * _by_top(seat, tally.total)
    return [_final_lows(own) for own in weights]


def _sample_lows(runout: Runout, seed: int | None) -> list[FinalLows]:
    means = [Means(KING + 1) for _ in runout.seats]
    for deals in _deals(Dealer(runout, generator(seed))):
        for own, lows in zip(means, deals.lows, strict=True):
            turns, shuffles = lows.shape
            cells = _tops().take(lows) * shuffles + np.arange(shuffles)
            tops = np.bincount(cells.ravel(), minlength=(KING + 1) * shuffles)
            own.add(tops.reshape(KING + 1, shuffles) / turns)
    return [_final_lows(own.values, float(own.errors.max())) for own in means]


def _final_lows(weights: Floats, error: float = 0.0) -> FinalLows:
    chances = np.clip(weights / weights.sum(), 0, 1).round(12).tolist()
    unpaired = {top: chances[top] for top in range(LOW_SIZE, KING + 1)}
    return FinalLows(not error, unpaired, chances[_PAIRED], error)


def _deals(dealer: Dealer) -> Iterator[Deals]:
    shuffles = 0
    while shuffles < _SHUFFLES:
        deals = dealer.deal(_BATCH)
        shuffles += deals.lows.shape[2]
        yield deals


def _count_next(runout: Runout, player: int, is_community: bool) -> Floats:
    """[total or pots, rank]: the exact weight of the deals with each next card, and their pots."""
    sums = np.zeros((2, RANK_COUNT))
    for rank, copies, case in exact.cases(runout):
        tally, seat = exact.tally(case, player), case.seats[player]
        both = copies * np.array([tally.total, tally.pots])
        if rank and is_community:
            sums[:, rank - 1] = both.sum(axis=1)
            continue
        # A draw's weight is split among its cards, by how well each leaves the range its holding.
        each = np.zeros(counts(seat.size).shape)
        np.put_along_axis(each, grown(seat.size - 1), seat.weights(seat.size - 1), axis=1)
        each *= counts(seat.size)
        whole = each.sum(axis=0)
        sums += both / np.where(whole > 0, whole, 1) @ each.T
    return sums


def _sample_next(
    runout: Runout, drawer: int | None, player: int, seed: int | None
) -> tuple[Floats, Floats, Floats]:
    """`drawer` is None where the next card is the community card."""
    dealer = Dealer(runout, generator(seed))
    totals, pots = [], []
    for deals in _deals(dealer):
        has_best, sharing = winners(deals.lows)
        shuffles = sharing.shape[1]
        cards = dealer.next_cards(deals, drawer)
        cells = (cards + RANK_COUNT * np.arange(shuffles)).ravel()
        totals.append(np.bincount(cells, minlength=RANK_COUNT * shuffles))
        pots.append(np.bincount(cells, (has_best[player] / sharing).ravel(), RANK_COUNT * shuffles))
    total, won = (np.concatenate(each).reshape(-1, RANK_COUNT) for each in (totals, pots))
    seen = np.maximum(total.sum(axis=0), 1)
    misses = won - total * (won.sum(axis=0) / seen)
    errors = np.maximum(np.sqrt(np.einsum("ij,ij->j", misses, misses)), 1) / seen
    return total.sum(axis=0).astype(float), won.sum(axis=0).astype(float), errors


def _next_cards(is_exact: bool, total: Floats, pots: Floats, errors: Floats) -> NextCards:
    chances = (total / total.sum()).round(12)
    equities = np.clip(pots / np.where(chances > 0, total, 1), 0, 1).round(12)
    rows = zip(RANKS, chances.tolist(), equities.tolist(), errors.tolist(), strict=True)
    return NextCards(is_exact, tuple(NextCard(*row) for row in rows if row[1] > 0))
