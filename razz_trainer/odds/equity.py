"""Each hand's share of the pot, if all go to the showdown."""

import numpy as np

from razz_trainer.odds.counting import exact
from razz_trainer.odds.estimates import Means
from razz_trainer.odds.runout import Runout, runout_of
from razz_trainer.odds.sampling import Dealer, generator
from razz_trainer.odds.showdown import winners
from razz_trainer.odds.spot import STANDARD_ERROR, Equity, Share, Spot

_BATCH = 2048
# It divides among any number of players, and the pots of one shuffle fit in 16 bits.
_POT = 840


def equity(spot: Spot, *, error: float = STANDARD_ERROR, seed: int | None = None) -> Equity:
    """Exact heads-up and wherever that is quick, and else sampled to this standard error.

    Raises `SpotError` if no deal fits the spot.
    """
    runout = runout_of(spot)
    if exact.can_count(runout):
        return _counted(runout)
    return sampled(runout, error, generator(seed))


def _counted(runout: Runout) -> Equity:
    sums = np.sum([copies * exact.totals(case) for _, copies, case in exact.cases(runout)], axis=0)
    shares = np.clip(sums[:, 1:] / sums[:, :1], 0, 1).round(12).tolist()
    return Equity(True, tuple(Share(pots, win, tie, 0.0) for win, tie, pots in shares))


def sampled(runout: Runout, error: float, rng: np.random.Generator) -> Equity:
    dealer, seats = Dealer(runout, rng), len(runout.seats)
    pots = Means(seats)
    counts = np.zeros((2, seats))
    while pots.shuffles < _BATCH // 2 or pots.errors.max() > error:
        has_best, sharing = winners(dealer.deal(_BATCH).lows)
        turns = len(sharing)
        best = has_best.view(np.uint8)
        parts = (np.float32(_POT) / sharing).astype(np.uint16)
        pots.add(np.einsum("stn,tn->sn", best.astype(np.uint16), parts) / (_POT * turns))
        alone = best & (sharing == 1).view(np.uint8)
        counts += [each.sum(axis=1, dtype=np.uint8).sum(axis=1) / turns for each in (alone, best)]
    wins, bests = counts / pots.shuffles
    columns = (pots.values, wins, bests - wins, pots.errors)
    return Equity(False, tuple(Share(*row) for row in np.transpose(columns).tolist()))
