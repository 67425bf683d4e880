"""What the ends of a street pay among several players.

Card removal is taken pair by pair in how likely each line is, and left out of who wins.
"""

from collections.abc import Sequence

import numpy as np

from razz_trainer.odds.tables import Floats
from razz_trainer.solver.cards.final_lows import outlasts
from razz_trainer.solver.fitted.later_betting import STRAY, LaterBetting
from razz_trainer.solver.games.sequences import Sequences
from razz_trainer.solver.tree import Line, Tree


class Multiway:
    """All players are one side. A claim is one player's on one pot, at one end."""

    def __init__(
        self, tree: Tree, fits: Floats, ends: Floats, later: LaterBetting | None = None
    ) -> None:
        players = range(len(ends))
        own = Sequences([tree], players, len(fits))
        self.sides, self.bases = [own], [0.0] * len(ends)
        self._fits, self._ends, self._outlasts, self._later = fits, ends, outlasts(ends), later
        numbers = {line: number for number, line in enumerate(tree.ends)}
        rows = np.array([[own.row_at(line, player) for player in players] for line in tree.ends])
        # Only the sequences that end the street's betting are worked on, player by player.
        lasts = [np.flatnonzero(np.bincount(each)) for each in rows.T]
        self._all_last = np.concatenate(lasts)
        self._owners = np.repeat(players, [len(each) for each in lasts])
        places = np.zeros(own.rows, np.intp)
        places[self._all_last] = np.arange(len(self._all_last))
        self._at_ends = places[rows]
        self._sure = np.zeros((len(self._all_last), len(rows)), np.float32)
        self._sure[self._at_ends, np.arange(len(rows))[:, None]] = [
            end.sure for end in tree.ends.values()
        ]

        pots = {(line, who) for line, end in tree.ends.items() for who in end.contested}
        going_on = [(c.player, numbers[c.line], c.among) for c in later.claims] if later else []
        claims = sorted({(n, numbers[line], who) for line, who in pots for n in who} | {*going_on})
        amounts = [end.contested for end in tree.ends.values()]
        self._amounts = np.array([amounts[e].get(who, 0) for _, e, who in claims], np.float32)
        self._claim_ends = np.array([end for _, end, _who in claims], np.intp)
        self._claimants = np.array([self._at_ends[end, n] for n, end, _who in claims], np.intp)
        self._from_claims = np.eye(len(self._all_last), dtype=np.float32)[:, self._claimants]
        # By place and claim. A missing rival is the row after the last, which all hands beat.
        most = max((len(who) for *_, who in claims), default=2) - 1
        self._rivals = np.full((most, len(claims)), len(self._all_last))
        for number, (player, end, who) in enumerate(claims):
            self._rivals[: len(who) - 1, number] = [
                self._at_ends[end, n] for n in who if n != player
            ]
        self._claims_by_player = _slices([player for player, *_ in claims], players)
        self._last_by_player = _slices(self._owners.tolist(), players)
        place_of = {claim: number for number, claim in enumerate(claims)}
        self._going_on = np.array([place_of[claim] for claim in going_on], np.intp)

    def side_of(self, player: int) -> int:
        return 0

    def values(self, side: int, reach: Sequence[Floats]) -> Floats:
        """The value of the ends that come right after each sequence."""
        ranges = reach[0].take(self._all_last, 0) + STRAY * reach[0].take(self._owners, 0)
        meets = ranges @ self._fits + STRAY
        ranges /= ranges.sum(axis=1, keepdims=True)
        beaten = np.ones((len(ranges) + 1, self._ends.shape[-1]), np.float32)
        for player, rows in enumerate(self._last_by_player):
            np.matmul(ranges[rows], self._outlasts[player], out=beaten[rows])
        field = beaten.take(self._rivals, 0).prod(axis=0)
        shares = np.empty((len(field), ranges.shape[1]), np.float32)
        for player, claims in enumerate(self._claims_by_player):
            np.matmul(field[claims], self._ends[player].T, out=shares[claims])
        won = shares * self._amounts[:, None]
        if self._later:
            going_on = self._going_on
            leads = 2 * shares.take(going_on, 0) - 1
            won[going_on] += self._later.gains(ranges.take(self._claimants[going_on], 0), leads)
        # The chance of each end, as each holding sees it, with the player's own part still in.
        together = meets.take(self._at_ends.T, 0).prod(axis=0)
        won *= together.take(self._claim_ends, 0)
        values = np.zeros_like(reach[0])
        values[self._all_last] = (self._sure @ together + self._from_claims @ won) / meets
        return values

    def standing(
        self, player: int, lines: Sequence[Line], reach: Sequence[Floats]
    ) -> tuple[Floats, Floats]:
        """By fork and own holding: the chance that the others come there, and the equity then."""
        [own], others = self.sides, [other for other in range(len(self._ends)) if other != player]
        rows = [[own.row_at(line, other) for line in lines] for other in others]
        ranges = reach[0][rows] + STRAY * reach[0][others, None]
        beaten = (ranges / ranges.sum(axis=-1, keepdims=True)) @ self._outlasts[others]
        forks = [own.trees[0].forks[line] for line in lines]
        beaten[np.array([[n not in (f.player, *f.rivals) for f in forks] for n in others])] = 1
        meets = (ranges @ self._fits + STRAY).prod(axis=0)
        return meets, beaten.prod(axis=0) @ self._ends[player].T


def _slices(ordered: list[int], players: range) -> list[slice]:
    bounds = np.searchsorted(ordered, [*players, len(players)]).tolist()
    return [slice(bounds[player], bounds[player + 1]) for player in players]
