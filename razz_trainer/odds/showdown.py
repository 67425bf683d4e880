"""Who takes the pot, in many deals at once."""

from collections.abc import Sequence
from functools import reduce

import numpy as np
from numpy.typing import NDArray

from razz_trainer.odds.tables import Integers


def winners(lows: Sequence[Integers]) -> tuple[list[NDArray[np.bool_]], Integers]:
    """Where each seat has the best low, and how many seats have it."""
    best = reduce(np.minimum, lows)
    has_best = [low == best for low in lows]
    return has_best, reduce(np.add, [each.view(np.uint8) for each in has_best])
