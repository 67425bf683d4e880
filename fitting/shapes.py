"""The size of each part of a network, and a network that knows nothing yet."""

import numpy as np

from razz_trainer.odds.checks import COPIES
from razz_trainer.odds.ranges import CELL_SIZE
from razz_trainer.odds.tables import RANK_COUNT, Floats
from razz_trainer.solver.cards.final_lows import final_levels
from razz_trainer.solver.fitted import features
from razz_trainer.solver.fitted.later_betting import Network

_HOLDING_UNITS, TRAITS, _UNITS = 64, 24, 192


def blank_network() -> Network:
    """Its answer is always 0, so that an end is worth its equity."""
    left = (COPIES,) * RANK_COUNT
    told = features.holding_features((1,), final_levels((1,), CELL_SIZE, left)).shape[1]
    read = features.POWERS + TRAITS + len(features.CUTS)
    fixed = 2 * len(features.board_features((1,))) + len(features.deck_features(np.array(left)))
    fixed += len(features.betting_features([(1,), (2,)], 1, [1, 1], 1)[0])
    rng = np.random.default_rng(0)

    def weights(inputs: int, outputs: int, spread: float = 1) -> Floats:
        return rng.normal(0, spread / inputs**0.5, (inputs, outputs)).astype(np.float32)

    def biases(outputs: int) -> Floats:
        return np.zeros(outputs, np.float32)

    return {
        "holding": weights(told, _HOLDING_UNITS),
        "holding_bias": biases(_HOLDING_UNITS),
        "traits": weights(_HOLDING_UNITS, TRAITS),
        "traits_bias": biases(TRAITS),
        "own": weights(read, _UNITS, 0.8),
        "rivals": weights(read, _UNITS, 0.8),
        "fixed": weights(fixed, _UNITS, 0.5),
        "fixed_bias": biases(_UNITS),
        "second": weights(_UNITS, _UNITS),
        "second_bias": biases(_UNITS),
        "worths": weights(_UNITS, features.POWERS * TRAITS, 0),
        "worths_bias": biases(features.POWERS * TRAITS),
    }
