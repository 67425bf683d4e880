"""A real hand's heads-up ending, put to the solver and followed play by play."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from razz_trainer.odds.ranges import Range, holdings
from razz_trainer.odds.spot import Holder, Spot
from razz_trainer.rules.cards import known
from razz_trainer.rules.events import Move
from razz_trainer.rules.hand import Hand, Round
from razz_trainer.rules.play.betting import open_round
from razz_trainer.rules.play.dealing import deck_ruling
from razz_trainer.rules.play.intent import Intent
from razz_trainer.rules.stakes import Street
from razz_trainer.solver.endgame import USUAL_CAP, Endgame
from razz_trainer.solver.solution import Solution
from razz_trainer.solver.tree import Line
from razz_trainer.strategy.bots.expert.hand_value import Plan, column_of

# The solution says little about what follows a play that it makes less often than this.
_OFF_THE_PATH = 0.05


class Path(NamedTuple):
    solution: Solution
    line: Line  # the plays since the turn that was solved

    @property
    def plan(self) -> Plan:
        fork, table = self.solution.forks[self.line], self.solution.tables[self.line]
        held = self.solution.held[fork.player]
        policy, values = np.zeros((2, 3, len(holdings(held.size))), np.float32)
        policy[Intent.STAY] = 1  # for holdings that cannot be dealt
        cells = np.array([[column_of(move)] for move in fork.moves]), held.draws
        policy[cells], values[cells] = table.policy, table.values
        return Plan(policy, values)

    def after(self, move: Move) -> "Path | None":
        """The path after a play, or None where the next turn has to be solved afresh."""
        tables, line = self.solution.tables, (*self.line, move)
        if line in tables and tables[line].chance >= _OFF_THE_PATH * tables[self.line].chance:
            return Path(self.solution, line)
        return None


def is_endgame(hand: Hand, first_street: Street) -> bool:
    if hand.to_act is None or hand.street < first_street or len(hand.live) != 2:
        return False
    assert hand.round
    past_our_cap = hand.round.cap is None and hand.round.wagers >= USUAL_CAP
    boards_known = all(all(hand.seats[seat].board) for seat in hand.live) and all(hand.community)
    shared_to_come = hand.street is Street.SIXTH and deck_ruling(hand).community
    return boards_known and not (past_our_cap or shared_to_come)


def solve(hand: Hand, ranges: Mapping[int, Range]) -> Path:
    return Path(Solution(endgame_of(hand, ranges)), ())


def endgame_of(hand: Hand, ranges: Mapping[int, Range]) -> Endgame:
    assert hand.round
    one, other = hand.live
    boards = [tuple(card.rank for card in known(seat.board)) for seat in hand.seats]
    spot = Spot(
        tuple(Holder(boards[n], 0, ranges[n]) for n in hand.live),
        tuple(rank for n, board in enumerate(boards) if n not in hand.live for rank in board),
        next((card.rank for card in known(hand.community)), None),
    )
    seventh = _seventh_round(hand)
    capped = hand.moved_on(betting=hand.round._replace(cap=hand.round.cap or USUAL_CAP))
    caps = seventh.cap or USUAL_CAP, hand.round.cap is None
    return Endgame(spot, capped, (one, other), seventh.to_act, *caps)


def _seventh_round(hand: Hand) -> Round:
    """The last card changes no board, so the engine can say now how that street will open."""
    opened = open_round(hand._replace(street=Street.SEVENTH)).round
    assert opened
    return opened
