"""What the expert makes of a turn, as plain data. Importing this does not load NumPy."""

from collections.abc import Mapping
from dataclasses import dataclass

from razz_trainer.odds.spot import Range
from razz_trainer.strategy.intent import Intent


@dataclass(frozen=True, slots=True)
class Assessment:
    ranges: Mapping[int, Range]  # of each opponent who is still in the hand
    equity: float  # against those ranges, if all saw the showdown
    price: float  # the share of the pot that staying costs now; 0 for a check
    needed: float  # the equity that staying takes, with the betting still to come
    policy: Mapping[Intent, float]  # how often the expert makes each play that is open
    values: Mapping[Intent, float]  # its estimate of each, in big bets, with a fold at 0
