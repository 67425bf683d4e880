"""Discounted counterfactual regret minimisation. The sides learn in turn."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

import numpy as np

from razz_trainer.odds.tables import Floats
from razz_trainer.solver.games.game import ByStreet, Game
from razz_trainer.solver.problem import TARGET

MOST_ROUNDS = 20_000
# A holding that never comes to a fork still gets a sensible play there, from this much weight.
_UNREACHED = 1e-9
# The quickest of the ten settings that were tried on the benchmark's spots.
_REGRET_POWER, _AVERAGE_POWER = 1.5, 4


class PlainCfr:
    """One side, by plain CFR: regrets add up, and every round counts alike in the average."""

    def __init__(self, game: Game, side: int) -> None:
        self._game, self._side, self._sequences = game, side, game.sequences(side)
        self._regrets = [np.zeros(own.shape, np.float32) for own in self._sequences]
        self._sums = [np.zeros_like(each) for each in self._regrets]
        self._follow(self._regrets)

    def _follow(self, leanings: ByStreet) -> None:
        self._policies = self._normalised(leanings)
        self.reach = self._game.reach(self._side, self._policies)

    def _normalised(self, leanings: ByStreet) -> ByStreet:
        return [own.policy_from(each) for own, each in zip(self._sequences, leanings, strict=True)]

    def learn(self, reach: Sequence[ByStreet], number: int) -> None:
        _values, gains = self._game.values(self._side, reach, self._policies)
        pairs = zip(self._regrets, gains, strict=True)
        self._follow([self.leaning(regrets, gain, number) for regrets, gain in pairs])
        for own, sums, policy, own_reach in zip(
            self._sequences, self._sums, self._policies, self.reach, strict=True
        ):
            arrived = own_reach.take(own.before, 0) + _UNREACHED
            sums += policy * (arrived * self.weight(number))

    def leaning(self, regrets: Floats, gain: Floats, number: int) -> Floats:
        regrets += gain
        return np.maximum(regrets, 0)

    def weight(self, number: int) -> float:
        return 1

    def average(self) -> ByStreet:
        return self._normalised(self._sums)


class DiscountedCfr(PlainCfr):
    """Old regrets and early rounds fade, and a regret never falls under zero."""

    def leaning(self, regrets: Floats, gain: Floats, number: int) -> Floats:
        regrets += gain
        np.maximum(regrets, 0, out=regrets)
        regrets *= 1 / (1 + number**-_REGRET_POWER)
        return regrets

    def weight(self, number: int) -> float:
        return float(number**_AVERAGE_POWER)


def rounds_of(game: Game, kind: type[PlainCfr] = DiscountedCfr) -> Iterator[list[PlainCfr]]:
    """The sides after each round, for ever."""
    sides = [kind(game, side) for side in game.sides]
    for number in count(1):
        for side in sides:
            side.learn([each.reach for each in sides], number)
        yield sides


class Outcome(NamedTuple):
    policies: list[ByStreet]
    exploitability: float
    rounds: int


def minimise_regret(
    game: Game,
    target: float = TARGET,
    most_rounds: int = MOST_ROUNDS,
    report: Callable[[float], object] = lambda share: None,
    kind: type[PlainCfr] = DiscountedCfr,
) -> Outcome:
    """Solve a game to the target, or for as many rounds as it may take.

    `report` is told the share that is done, and may raise to cancel.
    """
    due, done = 8 if target else most_rounds, 0.0
    for number, sides in enumerate(rounds_of(game, kind), 1):
        if number in (due, most_rounds):
            policies = [side.average() for side in sides]
            outcome = Outcome(policies, game.exploitability(policies), number)
            if outcome.exploitability <= target or number == most_rounds:
                break
            # Measuring costs a round, so it waits while the target is far.
            ahead = (outcome.exploitability / target) ** 0.4
            due = max(number + 2, round(number * min(max(ahead, 1.05), 2)))
            done = max(done, 1 / ahead**2)
        report(max(done, number / most_rounds))
    return outcome
