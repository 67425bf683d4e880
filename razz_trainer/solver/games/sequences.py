"""The plays of one side, in arrays. A side is the players who learn together.

A sequence is one of a player's own plays, which stands for all that led to it. Reach and values
have a row for each, after a row for each player's start in each tree. A policy is by `Intent`,
fork and holding, and so has the shape of the rest of those rows.
"""

from collections.abc import Sequence
from itertools import groupby, product
from typing import NamedTuple

import numpy as np

from razz_trainer.odds.tables import Floats, Integers
from razz_trainer.rules.play.intent import Intent, intent_of
from razz_trainer.solver.tree import Line, Tree


class _Depth(NamedTuple):
    """The forks that come after as many of their player's own plays."""

    forks: slice
    before: Integers
    parents: Integers  # those rows, each once
    to_parents: Floats


class Sequences:
    def __init__(self, trees: Sequence[Tree], players: Sequence[int], holdings: int) -> None:
        self.trees, self.players = trees, players
        depths: dict[tuple[int, Line], int] = {}
        for number, tree in enumerate(trees):
            for line, fork in tree.forks.items():
                if fork.player in players:
                    last = tree.lasts[line][fork.player]
                    depths[number, line] = depths[number, last[:-1]] + 1 if last else 0
        self.forks = {
            key: place for place, key in enumerate(sorted(depths, key=depths.__getitem__))
        }
        starts = list(product(range(len(trees)), players))
        self.starts, self.shape = len(starts), (len(Intent), len(self.forks), holdings)
        self.rows = self.starts + len(Intent) * len(self.forks)
        self._rows: dict[tuple[int, int, Line], int] = {
            (number, player, ()): row for row, (number, player) in enumerate(starts)
        }
        self.open = np.zeros((*self.shape[:2], 1), np.float32)
        before = []
        for (number, line), place in self.forks.items():
            fork = trees[number].forks[line]
            before.append(self.row_at(line, fork.player, number))
            for move in fork.moves:
                self.open[intent := intent_of(move), place] = 1
                row = self.starts + intent * len(self.forks) + place
                self._rows[number, fork.player, (*line, move)] = row
        self.before = np.array(before, np.intp)  # by fork, the row that leads to it
        self._depths, first = [], 0
        for _depth, same in groupby(sorted(depths.values())):
            forks = slice(first, first := first + len(list(same)))
            rows = self.before[forks]
            parents = np.array(sorted(set(before[forks])))
            to_parents = (parents[:, None] == rows).astype(np.float32)
            self._depths.append(_Depth(forks, rows, parents, to_parents))
        self._even = self.open / self.open.sum(axis=0)

    def row_at(self, line: Line, player: int, tree: int = 0) -> int:
        """The sequence by which the player comes to a fork or an end."""
        return self._rows[tree, player, self.trees[tree].lasts[line][player]]

    def by_play(self, rows: Floats) -> Floats:
        return rows[self.starts :].reshape(self.shape)

    def policy_from(self, leanings: Floats) -> Floats:
        """Each play in proportion to its leaning, and all alike where there is none."""
        sums = leanings[0] + leanings[1] + leanings[2]
        idle = (sums == 0).astype(np.float32)
        policy: Floats = leanings / (sums + idle) + idle * self._even
        return policy

    def reach(self, policy: Floats, starts: Floats) -> Floats:
        """The chance of each holding making each sequence."""
        reach = np.empty((self.rows, self.shape[-1]), np.float32)
        reach[: self.starts] = starts
        plays = self.by_play(reach)
        for forks, before, _parents, _to_parents in self._depths:
            np.multiply(policy[:, forks], reach.take(before, 0), out=plays[:, forks])
        return reach

    def back_up(self, values: Floats, policy: Floats | None) -> Floats:
        """Adds to each sequence's value what follows it: by the policy, or else by the best play.

        Returns each fork's value.
        """
        plays, found = self.by_play(values), np.empty(self.shape[1:], np.float32)
        for forks, _before, parents, to_parents in reversed(self._depths):
            if policy is None:
                found[forks] = np.where(self.open[:, forks], plays[:, forks], -np.inf).max(axis=0)
            else:
                np.add.reduce(plays[:, forks] * policy[:, forks], 0, out=found[forks])
            values[parents] += to_parents @ found[forks]
        return found
