"""Who takes the pot, in many deals at once."""

import numpy as np
from numpy.typing import NDArray

from razz_trainer.odds.tables import Integers


def winners(lows: Integers) -> tuple[NDArray[np.bool_], Integers]:
    """From lows by seat: where each seat has the best, and how many seats have it."""
    has_best = lows == lows.min(axis=0)
    return has_best, has_best.view(np.uint8).sum(axis=0, dtype=np.uint8)
