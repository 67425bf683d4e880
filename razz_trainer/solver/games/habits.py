"""What a style does with each holding."""

import numpy as np
from numpy.typing import ArrayLike

from razz_trainer.odds.tables import Floats
from razz_trainer.rules.play.intent import Intent
from razz_trainer.solver.cards.final_lows import outlasts

# However strong or weak the hand, a person makes each play now and then.
_WHIM = 0.01
_NEVER = 0.001


def strengths(ends: Floats, ways: Floats) -> Floats:
    """By player and holding, from how each ends and in how many ways it is dealt."""
    shares = ends @ outlasts((ways / ways.sum()).astype(np.float32) @ ends).T
    own = np.arange(len(ends))
    shares[own, :, own] = 1
    least = np.clip(shares.min(axis=-1), _NEVER, 1 - _NEVER)
    found: Floats = np.log(least / (1 - least))
    return found


def chance_of(bias: Floats | float, slope: Floats | float, strength: Floats) -> Floats:
    found: Floats = (1 + np.tanh((strength * slope + bias) / 2)) / 2
    return found


def habit_policy(habits: ArrayLike, strength: Floats, is_open: ArrayLike = 1) -> Floats:
    """By `Intent`, habit and holding. `habits` has a `Habit` along its last axis.

    A fold is among the hands that do not wager. What is meant for a closed play goes to staying.
    """
    fold_bias, fold_slope, wager_bias, wager_slope, _weight = np.moveaxis(np.array(habits), -1, 0)[
        ..., None
    ]
    folds = chance_of(fold_bias, fold_slope, strength)
    wagers = chance_of(wager_bias, wager_slope, strength)
    policy = np.array([folds * (1 - wagers), (1 - folds) * (1 - wagers), wagers])
    policy = (policy * (1 - len(policy) * _WHIM) + _WHIM) * np.array(is_open)
    policy[Intent.STAY] += 1 - policy.sum(axis=0)
    return np.asarray(policy, np.float32)
