"""One street of the game in arrays, with all its trees side by side.

A player's arrays are by sequence, tree and holding. A sequence is one of the player's own plays,
which stands for all that led to it; sequence 0 is the start of the street.
"""

from collections.abc import Callable, Sequence

import numpy as np

from razz_trainer.odds.tables import Floats
from razz_trainer.solver.tree import End, Line, Tree


class Sequences:
    """One player's sequences of plays. A play that some tree lacks is closed there."""

    def __init__(self, trees: Sequence[Tree], player: int) -> None:
        self.rows: dict[Line, int] = {(): 0}
        self.forks: dict[Line, tuple[int, slice]] = {}  # the sequence before, and its own plays
        fullest = max(trees, key=lambda tree: len(tree.forks))
        for line, fork in fullest.forks.items():
            if fork.player == player:
                first = len(self.rows)
                self.forks[line] = self.last_in(line), slice(first, first + len(fork.moves))
                self.rows |= {(*line, move): first + n for n, move in enumerate(fork.moves)}
        self.open = np.array(
            [[line in tree.forks or line in tree.ends for tree in trees] for line in self.rows],
            np.float32,
        )[:, :, None]
        self._siblings = np.eye(len(self.rows), dtype=np.float32)
        for _before, plays in self.forks.values():
            self._siblings[plays, plays] = 1
            # A fork that a tree never comes to still needs a play.
            self.open[plays.start] += self.open[plays].sum(axis=0) == 0
        self._even = self.open / self._sum_at_forks(self.open)

    def last_in(self, line: Line) -> int:
        return next(self.rows[line[:n]] for n in range(len(line), -1, -1) if line[:n] in self.rows)

    def _sum_at_forks(self, values: Floats) -> Floats:
        return (self._siblings @ values.reshape(len(values), -1)).reshape(values.shape)

    def policy_from(self, leanings: Floats) -> Floats:
        """Each play in proportion to its leaning, and all alike where there is none."""
        sums = self._sum_at_forks(leanings)
        idle = sums == 0
        sums += idle
        policy: Floats = leanings / sums
        policy += idle * self._even
        return policy

    def reach(self, policy: Floats, start: Floats) -> Floats:
        """The weight with which each holding makes each sequence."""
        reach = np.empty_like(policy)
        reach[0] = start
        for before, plays in self.forks.values():
            np.multiply(policy[plays], reach[before], out=reach[plays])
        return reach

    def back_up(self, values: Floats, policy: Floats | None) -> Floats:
        """Adds to each sequence's value what follows it: by the policy, or else by the best play.

        Returns each play's gain over its fork's value.
        """
        gains = np.zeros_like(values)
        for before, plays in reversed(self.forks.values()):
            if policy is None:
                value = np.where(self.open[plays] > 0, values[plays], -np.inf).max(axis=0)
            else:
                value = np.einsum("p...,p...->...", values[plays], policy[plays])
            np.subtract(values[plays], value, out=gains[plays])
            values[before] += value
        return gains


class _Payments:
    """Ends that are paid through one matrix, so that they take one product."""

    def __init__(
        self, mine: Sequences, theirs: Sequences, amounts: dict[Line, list[float]]
    ) -> None:
        lines = [line for line, each in amounts.items() if any(each)]
        self._theirs = [theirs.last_in(line) for line in lines]
        self._amounts = np.array([amounts[line] for line in lines], np.float32)[..., None]
        self._to_mine = np.zeros((len(mine.rows), len(lines)), np.float32)
        self._to_mine[[mine.last_in(line) for line in lines], range(len(lines))] = 1

    def add_to(self, values: Floats, reach: Floats, matrix: Floats) -> None:
        if self._theirs:
            weighed = (reach[self._theirs] * self._amounts).reshape(-1, reach.shape[-1])
            paid = (weighed @ matrix).reshape(len(self._theirs), -1)
            values += (self._to_mine @ paid).reshape(values.shape)


class StreetArrays:
    """Values are counted from half the pot, which makes the game zero-sum.

    `pairings` is by player 0's holding and player 1's. `edges` is the same, times player 0's
    share of a showdown less a half. Without `edges`, a called pot goes on to another street.
    """

    def __init__(
        self, trees: Sequence[Tree], pot: float, pairings: Floats, edges: Floats | None
    ) -> None:
        self.players = [Sequences(trees, player) for player in (0, 1)]
        self.shapes = [
            (len(each.rows), len(trees), size)
            for each, size in zip(self.players, pairings.shape, strict=True)
        ]
        self.pairings = _by_rival(pairings, pairings)
        self._edges = None if edges is None else _by_rival(edges, -edges)
        lines = dict.fromkeys(line for tree in trees for line in tree.ends)

        def payments(player: int, amount: Callable[[End, int], float]) -> _Payments:
            amounts = {
                line: [amount(t.ends[line], player) if line in t.ends else 0 for t in trees]
                for line in lines
            }
            return _Payments(self.players[player], self.players[1 - player], amounts)

        def sure(end: End, player: int) -> float:
            goes_on = edges is None and end.contested
            return 0 if goes_on else round(end.sure[player] + (end.contested - pot) / 2, 9)

        self._sure = [payments(player, sure) for player in (0, 1)]
        self._shown = [payments(player, lambda end, _player: end.contested) for player in (0, 1)]

    def values(self, player: int, rivals_reach: Floats) -> Floats:
        """The value of the ends that come right after each of the player's sequences."""
        values = np.zeros(self.shapes[player], np.float32)
        self._sure[player].add_to(values, rivals_reach, self.pairings[player])
        if self._edges:
            self._shown[player].add_to(values, rivals_reach, self._edges[player])
        return values


def _by_rival(for_first: Floats, for_second: Floats) -> list[Floats]:
    """For each player, a matrix by the rival's holding and then their own."""
    return [np.ascontiguousarray(for_first.T), np.ascontiguousarray(for_second)]
