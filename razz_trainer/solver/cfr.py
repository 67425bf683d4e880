"""Discounted counterfactual regret minimisation, with alternating updates."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from razz_trainer.odds.tables import Floats
from razz_trainer.solver.endgame import TARGET
from razz_trainer.solver.game import ByStreet, Game

MOST_ROUNDS = 20_000
# A holding that never comes to a fork still gets a sensible play there, from this much weight.
_UNREACHED = 1e-4
# The quickest of the ten settings that were tried on the benchmark's spots.
_REGRET_POWER, _AVERAGE_POWER = 1.5, 4


class PlainCfr:
    """One player, by plain CFR: regrets add up, and every round counts alike in the average."""

    def __init__(self, game: Game, player: int) -> None:
        self._game, self._player = game, player
        self._sequences = [street.players[player] for street in game.streets]
        self._regrets = [np.zeros(street.shapes[player], np.float32) for street in game.streets]
        self._sums = [np.zeros_like(each) for each in self._regrets]
        self._follow(self._regrets)

    def _follow(self, leanings: ByStreet) -> None:
        self._policies = self._normalised(leanings)
        self.reach = self._game.reach(self._player, self._policies)

    def _normalised(self, leanings: ByStreet) -> ByStreet:
        return [own.policy_from(each) for own, each in zip(self._sequences, leanings, strict=True)]

    def learn(self, rivals_reach: ByStreet, number: int) -> None:
        _values, gains = self._game.values(self._player, rivals_reach, self._policies)
        leanings = []
        for own, regrets, gain in zip(self._sequences, self._regrets, gains, strict=True):
            gain *= own.open
            leanings.append(self.leaning(regrets, gain, number))
        self._follow(leanings)
        for sums, reach in zip(self._sums, self.reach, strict=True):
            self.add_to_average(sums, reach, number)

    def leaning(self, regrets: Floats, gain: Floats, number: int) -> Floats:
        regrets += gain
        return np.maximum(regrets, 0)

    def add_to_average(self, sums: Floats, reach: Floats, number: int) -> None:
        sums += reach

    def average(self) -> ByStreet:
        pairs = zip(self._sums, self._policies, strict=True)
        return self._normalised([sums + policy * (_UNREACHED * sums[0]) for sums, policy in pairs])


class DiscountedCfr(PlainCfr):
    """Old regrets and early rounds fade, and a regret never falls under zero."""

    def leaning(self, regrets: Floats, gain: Floats, number: int) -> Floats:
        regrets += gain
        np.maximum(regrets, 0, out=regrets)
        regrets *= 1 / (1 + number**-_REGRET_POWER)
        return regrets

    def add_to_average(self, sums: Floats, reach: Floats, number: int) -> None:
        sums *= (1 - 1 / number) ** _AVERAGE_POWER
        sums += reach


class Outcome(NamedTuple):
    policies: list[ByStreet]
    exploitability: float
    rounds: int


def minimise_regret(
    game: Game,
    target: float = TARGET,
    report: Callable[[float], object] = lambda share: None,
    kind: type[PlainCfr] = DiscountedCfr,
) -> Outcome:
    """Solve a game to the target.

    `report` is told the share that is done, and may raise to cancel.
    """
    one, other = kind(game, 0), kind(game, 1)
    due, done = 8, 0.0
    for number in range(1, MOST_ROUNDS + 1):
        one.learn(other.reach, number)
        other.learn(one.reach, number)
        if number in (due, MOST_ROUNDS):
            policies = [one.average(), other.average()]
            outcome = Outcome(policies, game.exploitability(policies), number)
            if outcome.exploitability <= target:
                break
            # Measuring costs a round, so it waits while the target is far.
            ahead = (outcome.exploitability / target) ** 0.4
            due = max(number + 2, round(number * min(max(ahead, 1.05), 2)))
            done = max(done, 1 / ahead**2)
        report(done)
    return outcome
