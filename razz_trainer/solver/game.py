"""An endgame in arrays: one street, or sixth street and the seventh streets that may follow.

The last card is private, so it adds no public branch. It only carries each holding over to the
larger ones, and since nothing but the three cards matters then, no choice is lost.
"""

from collections.abc import Sequence

import numpy as np

from razz_trainer.odds.tables import Floats
from razz_trainer.rules.stakes import Street
from razz_trainer.solver import matchups
from razz_trainer.solver.endgame import Endgame
from razz_trainer.solver.street import StreetArrays
from razz_trainer.solver.tree import seventh_tree, street_tree

ByStreet = Sequence[Floats]  # one player's, by sequence, tree and holding


class Game:
    def __init__(self, endgame: Endgame) -> None:
        self.endgame, self.tree = endgame, street_tree(endgame)
        spot, pot = endgame.spot, endgame.pot
        left = matchups.unseen(spot)
        self.held = last = [matchups.holdings_of(player, left) for player in spot.players]
        pairings = matchups.pairings(last[0], last[1], left)
        chance = 1 / float(last[0].weights @ pairings @ last[1].weights)
        self.streets: list[StreetArrays] = []
        trees = [self.tree]
        if endgame.hand.street is Street.SIXTH:
            self.streets.append(StreetArrays(trees, pot, pairings * chance, None))
            called = {line: end for line, end in self.tree.ends.items() if end.contested}
            trees = [seventh_tree(endgame, end) for end in called.values()]
            self._bridges = [
                [each.last_in(line) for line in called] for each in self.streets[0].players
            ]
            grown = [matchups.with_one_more(each, left) for each in last]
            cards = int(left.sum()) - last[0].size - last[1].size
            chance /= cards * (cards - 1)
            last, self._last_card = [each for each, _ways in grown], [ways for _each, ways in grown]
            pairings = matchups.pairings(last[0], last[1], left)
        places = [matchups.final_places(spot, player, last[player]) for player in (0, 1)]
        halves = np.clip(places[1] - places[0][:, None], -1, 1).astype(np.float32) / 2
        pairings = pairings * chance
        self._edges = pairings * halves
        self.streets.append(StreetArrays(trees, pot, pairings, self._edges))

    def reach(self, player: int, policies: ByStreet) -> ByStreet:
        first, *later = (street.players[player] for street in self.streets)
        reach = [first.reach(policies[0], self.held[player].weights)]
        for seventh in later:
            start = reach[0][self._bridges[player], 0] @ self._last_card[player]
            reach.append(seventh.reach(policies[1], start))
        return reach

    def values(
        self, player: int, rivals_reach: ByStreet, policies: ByStreet | None
    ) -> tuple[Floats, ByStreet]:
        """The first street's values, and each play's gain. With no policies, of a best response."""
        gains: list[Floats] = []
        later = None
        for number, street in reversed(list(enumerate(self.streets))):
            values = street.values(player, rivals_reach[number])
            if later is not None:
                np.add.at(values[:, 0], self._bridges[player], later @ self._last_card[player].T)
            gains.insert(
                0, street.players[player].back_up(values, policies[number] if policies else None)
            )
            later = values[0]
        return values[:, 0], gains

    def worth(self, player: int, rivals_reach: ByStreet, policies: ByStreet | None) -> float:
        """The player's expected share of the pot, less further bets, in big bets."""
        values, _gains = self.values(player, rivals_reach, policies)
        return float(values[0] @ self.held[player].weights) + self.endgame.pot / 2

    def exploitability(self, policies: Sequence[ByStreet]) -> float:
        """What a best response wins over the game's value, on average over the two, in pots."""
        best = [self.worth(p, self.reach(1 - p, policies[1 - p]), None) for p in (0, 1)]
        return max(sum(best) / self.endgame.pot - 1, 0) / 2

    def showdown_edges(self, player: int, rivals_weights: Floats) -> Floats:
        """By first-street holding: its share of a showdown less a half, times its pairings."""
        edges = self._edges if player == 0 else -self._edges.T
        if len(self.streets) == 1:
            return np.asarray(edges @ rivals_weights)
        theirs = rivals_weights @ self._last_card[1 - player]
        return np.asarray(self._last_card[player] @ (edges @ theirs))
