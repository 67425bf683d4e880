"""Chooses the exact count that suits a run-out, if any does."""

from razz_trainer.odds import every_deal, heads_up
from razz_trainer.odds.runout import Runout, Tally
from razz_trainer.rules.cards import RANKS


def cases(runout: Runout) -> list[tuple[int | None, int, Runout]]:
    """Each rank that the community card can be, its copies, and the run-out that follows."""
    if not runout.shared:
        return [(None, 1, runout)]
    live = zip(RANKS, runout.left.tolist(), strict=True)
    return [(rank, copies, runout.with_community(rank)) for rank, copies in live if copies]


def can_count(runout: Runout) -> bool:
    return len(runout.seats) == 2 or every_deal.is_quick([case for _, _, case in cases(runout)])


def tally(runout: Runout, seat: int) -> Tally:
    if len(runout.seats) == 2:
        return heads_up.tally(runout, seat)
    return every_deal.tallies(runout)[seat]
