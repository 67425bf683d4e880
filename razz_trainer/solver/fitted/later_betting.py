"""What the betting on later streets adds to each holding's share of the pot.

A small network turns each holding into a few traits, once a street. A larger one reads the ranges
and the chips at an end, and says what each trait is worth there, times each power of the
holding's lead. So a new range costs one row of the network, and not one for every holding.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import numpy as np

from razz_resources import ROOT
from razz_trainer.odds.tables import Floats
from razz_trainer.rules.stakes import Street
from razz_trainer.solver.cards.final_lows import final_levels
from razz_trainer.solver.cards.holdings import Holdings
from razz_trainer.solver.fitted import features
from razz_trainer.solver.fitted.features import CUTS, POWERS
from razz_trainer.solver.problem import Problem
from razz_trainer.solver.tree import Line, Tree

Network = Mapping[str, Floats]
VALUES = ROOT / "values"
# A line that no holding takes still needs a range: this much of the starting one is added.
STRAY = np.float32(1e-12)


def file_name(street: Street) -> str:
    return f"after-{street.name.lower()}.npz"


@cache
def shipped_network(street: Street) -> Network:
    with np.load(VALUES / file_name(street)) as stored:
        return {name: stored[name].astype(np.float32) for name in stored}


class Claim(NamedTuple):
    player: int
    line: Line
    among: tuple[int, ...]  # those who can still bet


def claims_of(problem: Problem, tree: Tree) -> list[Claim]:
    """One for each player who can still bet at each end, player by player."""
    claims = []
    for line, end in tree.ends.items():
        if end.contested and not end.hand.betting_closed and end.hand.to_act is None:
            among = tuple(sorted(map(problem.seats.index, end.hand.with_chips)))
            claims += [Claim(player, line, among) for player in among]
    return sorted(claims, key=lambda claim: claim.player)


class LaterBetting:
    def __init__(
        self, problem: Problem, tree: Tree, claims: list[Claim], held: Holdings, network: Network
    ) -> None:
        self.claims, self._network = claims, network
        players, left = [claim.player for claim in claims], problem.left
        self._players = []
        for player in dict.fromkeys(players):
            board = problem.boards[player]
            told = features.holding_features(board, final_levels(board, held.size, left))[
                held.draws
            ]
            hidden = np.maximum(told @ network["holding"] + network["holding_bias"], 0)
            traits = hidden @ network["traits"] + network["traits_bias"]
            rows = slice(first := players.index(player), first + players.count(player))
            self._players.append((rows, np.hstack((traits, told[:, : len(CUTS)])), traits.T.copy()))
        numbers = {line: number for number, line in enumerate(tree.ends)}
        ends = np.array([numbers[claim.line] for claim in claims])
        together = (ends[:, None] == ends).astype(np.float32)
        rivals = together - np.eye(len(claims), dtype=np.float32)
        self._together, self._rivals = (
            each / each.sum(1, keepdims=True) for each in (together, rivals)
        )
        at_ends = {
            line: _betting(problem, tree, line, among) for line, among in {c[1:] for c in claims}
        }
        betting = np.array([at_ends[c.line][c.among.index(c.player)] for c in claims], np.float32)
        boards = np.array([features.board_features(board) for board in problem.boards])[players]
        deck = np.tile(features.deck_features(held.left), (len(claims), 1))
        fixed = np.hstack((boards, self._rivals @ boards, deck, betting))
        self._fixed, self._scale = fixed @ network["fixed"] + network["fixed_bias"], betting[:, :1]

    def gains(self, ranges: Floats, leads: Floats) -> Floats:
        """By claim and holding, in big bets. A lead is twice the equity less one."""
        network, count = self._network, len(ranges)
        ranges = ranges / ranges.sum(axis=1, keepdims=True)
        powers = np.empty((count, POWERS, ranges.shape[1]), np.float32)
        powers[:, 0] = leads
        for power in range(1, POWERS):
            np.multiply(powers[:, power - 1], leads, out=powers[:, power])
        read = np.empty((count, len(network["own"])), np.float32)
        read[:, :POWERS] = (powers @ ranges[..., None])[..., 0]
        for rows, summary, _traits in self._players:
            read[rows, POWERS:] = ranges[rows] @ summary
        hidden = read @ network["own"] + self._rivals @ read @ network["rivals"] + self._fixed
        hidden = np.maximum(hidden, 0) @ network["second"] + network["second_bias"]
        worths = (np.maximum(hidden, 0) @ network["worths"] + network["worths_bias"]) * self._scale
        terms = np.empty_like(powers)
        for rows, _summary, traits in self._players:
            flat = worths[rows].reshape(-1, len(traits))
            np.matmul(flat, traits, out=terms[rows].reshape(len(flat), -1))
        terms[:, 1:] *= powers[:, :-1]
        gains: Floats = terms.sum(axis=1)
        # What one player gains, the others lose.
        gains -= self._together @ (gains[:, None] @ ranges[..., None])[:, 0]
        return gains


def _betting(problem: Problem, tree: Tree, line: Line, among: tuple[int, ...]) -> list[list[float]]:
    hand = tree.ends[line].hand
    return features.betting_features(
        [problem.boards[player] for player in among],
        hand.pot / hand.stakes.big_bet,
        [hand.seats[problem.seats[player]].stack / hand.stakes.big_bet for player in among],
        problem.cap,
    )
