"""An endgame's solution, and what it does at each turn of the first street."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from razz_trainer.odds.ranges import Range, Ranks, holdings
from razz_trainer.odds.tables import Floats
from razz_trainer.rules.lows import low_of_ranks
from razz_trainer.solver.cfr import minimise_regret
from razz_trainer.solver.endgame import TARGET, Endgame, known_down
from razz_trainer.solver.game import Game
from razz_trainer.solver.tree import Line
from razz_trainer.solver.turn import Held, Turn

_TINY = 1e-30


class TurnArrays(NamedTuple):
    """One turn. Arrays are by play, if at all, and then by the actor's holding."""

    policy: Floats
    values: Floats  # in big bets from here on, so that a fold is 0
    shares: Floats  # of the actor's range
    chance: float  # that the hand comes to this turn


class Solution:
    """Solves an endgame. It keeps only the first street's strategy, and no large matrix."""

    def __init__(
        self,
        endgame: Endgame,
        target: float = TARGET,
        report: Callable[[float], object] = lambda share: None,
    ) -> None:
        game = Game(endgame)
        policies, self.exploitability, self.rounds = minimise_regret(game, target, report)
        self.endgame, self.forks, self.held = endgame, game.tree.forks, game.held
        self.pots = game.tree.pots
        reach = [game.reach(player, policies[player]) for player in (0, 1)]
        first = game.worth(0, reach[1], policies[0])
        self.value = first, endgame.pot - first
        street = game.streets[0]
        # A play is valued with the best play after it, so that one slip is not charged twice.
        values = [game.values(player, reach[1 - player], None)[0] for player in (0, 1)]
        self.tables: dict[Line, TurnArrays] = {}
        self._equities: dict[Line, Floats] = {}
        self._rivals: dict[Line, Floats] = {}
        for line, (player, _moves, paid) in self.forks.items():
            before, plays = street.players[player].forks[line]
            rival = reach[1 - player][0][street.players[1 - player].last_in(line), 0]
            meets = rival @ street.pairings[player] + _TINY
            weights = meets * reach[player][0][before, 0]
            self.tables[line] = TurnArrays(
                policies[player][0][plays, 0],
                values[player][plays] / meets + (endgame.pot / 2 + paid),
                weights / (weights.sum() + _TINY),
                float(weights.sum()),
            )
            self._equities[line] = game.showdown_edges(player, rival) / meets + 0.5
            self._rivals[line] = rival

    def downs(self, player: int) -> list[Ranks]:
        """All the down cards of each of a player's holdings, from low to high."""
        known = known_down(self.endgame.spot.players[player])
        return [tuple(sorted(known + ranks)) for ranks in self.held[player].ranks]

    def rivals_range(self, line: Line) -> Range:
        """The range with which the player who is not to act comes to this turn."""
        held = self.held[1 - self.forks[line].player]
        weights = np.zeros(len(holdings(held.size)))
        weights[held.draws] = self._rivals[line]
        return Range.from_weights((weights / weights.max()).tolist())

    def turn(self, line: Line) -> Turn:
        player, moves, _paid = self.forks[line]
        table, spot = self.tables[line], self.endgame.spot
        shown = spot.players[player].known + (() if spot.community is None else (spot.community,))
        hands = map(
            Held,
            self.downs(player),
            [low_of_ranks(shown + ranks) for ranks in self.held[player].ranks],
            table.shares.tolist(),
            self._equities[line].tolist(),
            map(tuple, table.policy.T.tolist()),
            map(tuple, table.values.T.tolist()),
        )
        return Turn.ordered(self.endgame.hand.street, player, moves, hands)
