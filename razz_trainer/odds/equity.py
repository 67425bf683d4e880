"""Each hand's share of the pot, if all go to the showdown."""

import numpy as np

from razz_trainer.odds import every_deal, exact, heads_up
from razz_trainer.odds.estimates import Means
from razz_trainer.odds.runout import Runout, runout_of
from razz_trainer.odds.sampling import Dealer
from razz_trainer.odds.showdown import winners
from razz_trainer.odds.spot import STANDARD_ERROR, Equity, Share, Spot
from razz_trainer.odds.tables import Floats

_BATCH = 2048


def equity(spot: Spot, *, error: float = STANDARD_ERROR, seed: int | None = None) -> Equity:
    """Exact heads-up and wherever that is quick, and else sampled to this standard error.

    Raises `SpotError` if no deal fits the spot.
    """
    runout = runout_of(spot)
    if exact.can_count(runout):
        return _counted(runout)
    return sampled(runout, error, np.random.default_rng(None if seed is None else abs(seed)))


def _counted(runout: Runout) -> Equity:
    sums = np.sum([copies * _sums(case) for _, copies, case in exact.cases(runout)], axis=0)
    shares = np.clip(sums[:, 1:] / sums[:, :1], 0, 1).round(12).tolist()
    return Equity(True, tuple(Share(pots, win, tie, 0.0) for win, tie, pots in shares))


def _sums(runout: Runout) -> Floats:
    """[seat, field of a `Tally`]"""
    if len(runout.seats) > 2:
        return np.array([[each.sum() for each in tally] for tally in every_deal.tallies(runout)])
    hero = int(runout.seats[1].size < runout.seats[0].size)
    total, win, tie, pots = (each.sum() for each in heads_up.tally(runout, hero))
    rows = [(total, win, tie, pots), (total, total - win - tie, tie, total - pots)]
    return np.array(rows[::-1] if hero else rows)


def sampled(runout: Runout, error: float, rng: np.random.Generator) -> Equity:
    dealer, seats = Dealer(runout, rng), len(runout.seats)
    pots = Means(seats)
    wins, best = np.zeros((2, seats))
    deals = 0
    while pots.shuffles < _BATCH // 2 or pots.errors.max() > error:
        has_best, sharing = winners(dealer.deal(_BATCH).lows)
        parts, alone = np.float32(1 / len(sharing)) / sharing, sharing == 1
        pots.add(np.array([(parts * own).sum(axis=0) for own in has_best]))
        wins += [np.count_nonzero(own & alone) for own in has_best]
        best += [np.count_nonzero(own) for own in has_best]
        deals += sharing.size
    columns = (pots.values / pots.values.sum(), wins / deals, (best - wins) / deals, pots.errors)
    return Equity(False, tuple(Share(*row) for row in np.transpose(columns).tolist()))
