"""Chooses the exact count that suits a run-out, if any does.

Heads-up, the two draws must not share a card. Inclusion and exclusion counts such pairs: for each
set of cards that both would hold, the rest of the two draws are independent, so one running sum
over the rival's lows compares them all. `few_lows` and `many_lows` are two ways to that sum.
"""

import numpy as np

from razz_trainer.odds.counting import every_deal, few_lows, many_lows
from razz_trainer.odds.runout import DrawWeights, Runout
from razz_trainer.odds.tables import Floats
from razz_trainer.rules.cards import RANKS


def cases(runout: Runout) -> list[tuple[int | None, int, Runout]]:
    """Each rank that the community card can be, its copies, and the run-out that follows."""
    if not runout.shared:
        return [(None, 1, runout)]
    live = zip(RANKS, runout.left.tolist(), strict=True)
    return [(rank, copies, runout.with_community(rank)) for rank, copies in live if copies]


def can_count(runout: Runout) -> bool:
    return len(runout.seats) == 2 or every_deal.is_quick([case for _, _, case in cases(runout)])


def tally(case: Runout, seat: int) -> DrawWeights:
    if len(case.seats) > 2:
        return every_deal.tallies(case)[seat]
    if case.seats[seat].size <= min(few_lows.MOST_DRAWN, case.seats[1 - seat].size):
        return few_lows.tally(case, seat)
    return many_lows.tally(case, seat)


def totals(case: Runout) -> Floats:
    """[seat, field of a `DrawWeights`]: summed over the draws."""
    if len(case.seats) > 2:
        return np.array([[each.sum() for each in own] for own in every_deal.tallies(case)])
    hero = int(case.seats[1].size < case.seats[0].size)
    count = few_lows.tally if case.seats[hero].size <= few_lows.MOST_DRAWN else many_lows.totals
    total, win, tie, pots = (each.sum() for each in count(case, hero))
    rows = [(total, win, tie, pots), (total, total - win - tie, tie, total - pots)]
    return np.array(rows[::-1] if hero else rows)
