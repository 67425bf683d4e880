"""What the ends of a heads-up street pay, with card removal between any two holdings."""

from collections.abc import Sequence

import numpy as np

from razz_trainer.odds.tables import Floats
from razz_trainer.solver.fitted.later_betting import STRAY, LaterBetting
from razz_trainer.solver.games.sequences import Sequences
from razz_trainer.solver.tree import End, Line, Tree

_BOTH = (0, 1)


def even_share(end: End, player: int) -> float:
    return end.sure[player] + sum(end.contested.values()) / 2


class _Payments:
    """Amounts that are paid through one matrix, by a player's sequence and the rival's."""

    def __init__(self, amounts: Floats, matrix: Floats) -> None:
        self._rows = np.flatnonzero(np.abs(amounts).max(axis=1) > 1e-6)
        self._amounts, self._matrix = amounts[self._rows], matrix

    def add_to(self, values: Floats, rivals_reach: Floats) -> None:
        values[self._rows] += self._amounts @ rivals_reach @ self._matrix


class HeadsUp:
    """Values are counted from `bases`, which leaves a called pot one product to work out, not two.

    `edges` is by player 0's holding and player 1's: player 0's share less a half, times `fits`.
    """

    def __init__(
        self,
        trees: Sequence[Tree],
        bases: Sequence[float],
        fits: Floats,
        edges: Floats,
        *,
        pays_called_pots: bool = True,
        later: LaterBetting | None = None,
    ) -> None:
        self.sides = [Sequences(trees, [player], len(fits)) for player in _BOTH]
        self.bases, self._fits, self._later = bases, fits, later
        self._edges = edges.T, -edges  # for each player, by the rival's holding and their own
        self._payments = []
        for player, (own, rival) in enumerate((self.sides, self.sides[::-1])):
            sure, shown = np.zeros((2, own.rows, rival.rows), np.float32)
            for number, tree in enumerate(trees):
                for line, end in tree.ends.items():
                    cell = own.row_at(line, player, number), rival.row_at(line, 1 - player, number)
                    if pays_called_pots or not end.contested:
                        sure[cell] = even_share(end, player) - bases[player]
                        shown[cell] = sum(end.contested.values())
            self._payments.append((_Payments(sure, fits), _Payments(shown, self._edges[player])))
        if later:
            self._fits_and_edges = np.array([np.hstack((fits, each)) for each in self._edges])
            self._going_on = [
                np.array(
                    [side.row_at(claim.line, n) for claim in later.claims if claim.player == n]
                )
                for n, side in enumerate(self.sides)
            ]
            self._from_going_on = [
                np.eye(side.rows, dtype=np.float32)[:, rows]
                for side, rows in zip(self.sides, self._going_on, strict=True)
            ]

    def side_of(self, player: int) -> int:
        return player

    def values(self, side: int, reach: Sequence[Floats]) -> Floats:
        """The value of the ends that come right after each of the side's sequences."""
        if self._later:
            values = self._later_values(self._later, side, reach)
        else:
            values = np.zeros_like(reach[side])
        for payments in self._payments[side]:
            payments.add_to(values, reach[1 - side])
        return values

    def _later_values(self, later: LaterBetting, side: int, reach: Sequence[Floats]) -> Floats:
        pairs = zip(reach, self._going_on, strict=True)
        ranges = np.array([each.take(rows, 0) + STRAY * each[0] for each, rows in pairs])
        count = ranges.shape[-1]
        both = ranges[::-1] @ self._fits_and_edges
        meets = both[..., :count] + STRAY**2
        leads = 2 * both[..., count:] / meets
        gains = later.gains((ranges * meets).reshape(-1, count), leads.reshape(-1, count))
        rivals = reach[1 - side].take(self._going_on[1 - side], 0)
        gains = gains.reshape(meets.shape)[side] * (rivals @ self._fits)
        return np.asarray(self._from_going_on[side] @ gains)

    def standing(
        self, player: int, lines: Sequence[Line], reach: Sequence[Floats]
    ) -> tuple[Floats, Floats]:
        """By fork and own holding: the chance that the rival comes there, and the equity then."""
        rows = [self.sides[1 - player].row_at(line, 1 - player) for line in lines]
        rival = reach[1 - player][rows]
        meets = rival @ self._fits + np.float32(1e-30)
        return meets, rival @ self._edges[player] / meets + 0.5
