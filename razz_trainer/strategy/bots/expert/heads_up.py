"""Two players: solve the rest of this street's betting, by regret matching over all holdings."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from razz_trainer.rules.events import Move
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.play.betting import Choice, options, play
from razz_trainer.rules.play.intent import Intent
from razz_trainer.rules.seat_view import view_of
from razz_trainer.strategy.bots.expert.hand_value import (
    NUTS_ONLY_AFTER,
    Belief,
    Plan,
    room_to_bet,
    worth,
)
from razz_trainer.strategy.bots.expert.prospects import TINY, Floats, Prospects
from razz_trainer.strategy.bots.expert.textbook import textbook

Line = tuple[int, ...]  # the plays from the turn that was solved

ROUNDS = 12
_WAGERS_AHEAD = 3
# Every play is made now and then, so that each line has a sensible answer.
_TREMBLE = 0.002
# In big bets: a play that is worth this much less than the best is made e times less often.
_SHARPNESS = 0.04
# The weight that a play has before its value is counted, if the solution never makes it.
_OPEN_MIND = 0.03


class _Turn(NamedTuple):
    line: Line
    seat: int
    open: tuple[bool, ...]
    hand: Hand


class _End(NamedTuple):
    line: Line
    hand: Hand


def solve(hand: Hand, prospects: Prospects, beliefs: Mapping[int, Belief]) -> dict[Line, Plan]:
    """Plans for this turn and the next ones, up to the first answer to a wager."""
    turns: list[_Turn] = []
    ends: list[_End] = []
    _grow(hand, (), turns, ends)
    one, other = sides = [
        _Side(hand, seat, turns, ends, prospects, beliefs[seat]) for seat in hand.live
    ]
    for number in range(1, ROUNDS + 1):
        one.learn(other, number)
        other.learn(one, number)
    for side in sides:
        side.settle()
    plans = one.plans(other) | other.plans(one)
    return {line: plan for line, plan in plans.items() if line.count(Intent.WAGER) <= 1}


def _grow(hand: Hand, line: Line, turns: list[_Turn], ends: list[_End]) -> None:
    if hand.to_act is None or len(hand.live) == 1:
        ends.append(_End(line, hand))
        return
    assert hand.round
    allowed = options(hand)
    choices = (
        None if allowed.stay.move is Move.CHECK else allowed.fold,
        allowed.stay,
        allowed.wager if line.count(Intent.WAGER) < _WAGERS_AHEAD else None,
    )
    is_open = tuple(isinstance(choice, Choice) for choice in choices)
    turns.append(_Turn(line, allowed.seat, is_open, hand))
    for number, choice in enumerate(choices):
        if isinstance(choice, Choice):
            _grow(play(hand, hand.round, choice.step), (*line, number), turns, ends)


class _Side:
    """One player's strategy: an array by turn, play and holding."""

    def __init__(
        self,
        hand: Hand,
        seat: int,
        turns: list[_Turn],
        ends: list[_End],
        prospects: Prospects,
        belief: Belief,
    ) -> None:
        [rival] = [other for other in hand.live if other != seat]
        self._street, self._put_in = hand.street, hand.seats[seat].put_in
        self._turns = [turn for turn in turns if turn.seat == seat]
        self._belief, self._prospects = belief, prospects
        self._weights = weights = belief.skilled / (belief.skilled.sum() + TINY)
        equities = prospects.duel(seat, rival)
        self._meets = np.ascontiguousarray(prospects.together.T)
        self._wins = np.ascontiguousarray((prospects.together * equities).T)

        plays = [(*turn.line, number) for turn in self._turns for number in range(3)]
        self._to_ends = _leads_to(plays, [end.line for end in ends])
        self._to_plays = _leads_to(plays, plays)
        self._pots, self._paid, self._takes, self._shows, self._room = np.array(
            [_settlement(hand, end.hand, seat, rival) for end in ends], np.float32
        ).T[:, :, None]

        self._open = np.zeros((len(self._turns), 3, len(weights)), np.float32)
        for number, turn in enumerate(self._turns):
            self._open[number] = np.array(turn.open)[:, None]
            if turn.hand.round and turn.hand.round.wagers >= NUTS_ONLY_AFTER:
                may_meet = prospects.together * prospects.combinations > 0
                self._open[number, Intent.WAGER] *= ~(may_meet & (equities < 0.499)).any(axis=1)
            if not turn.line and hand.round and hand.round.bring_in_due:
                self._open[number, Intent.WAGER] = (
                    0  # a bring-in that is always the same tells nothing
                )
        self._regrets = np.zeros_like(self._open)
        self._total = np.zeros_like(self._open)
        self._follow(self._open)

    def learn(self, rival: "_Side", number: int) -> None:
        values, _ = self._values(rival.arrives, self.arrives)
        gain = values - (values * self._policy).sum(axis=1, keepdims=True)
        # Early rounds count for less, and the last gain twice: both speed it up.
        self._regrets = np.maximum(self._regrets + number * gain, 0) * self._open
        self._follow(np.maximum(self._regrets + number * gain, TINY) * self._open)
        self._total += number * number * self._reach_plays

    def settle(self) -> None:
        """Fix how this side is expected to play: partly as solved, and partly by the textbook."""
        plain = [textbook(view_of(turn.hand, turn.seat), self._prospects) for turn in self._turns]
        self._follow(np.reshape(plain, self._open.shape) * self._open + TINY * self._open)
        self.expected = self._reach_ends * self._belief.plain
        self._follow(self._total * self._open + TINY * self._open)
        self.expected += self._reach_ends * self._belief.skilled

    def plans(self, rival: "_Side") -> dict[Line, Plan]:
        """The solution, leaning to the plays that do best against the rival as it is expected."""
        solved, looks = (self._policy + _OPEN_MIND) * self._open, self.arrives
        stays = self._to_ends[Intent.STAY :: 3]
        # Later turns lean first, so that the earlier ones can count on them.
        for _ in range(2):
            values, meets = self._values(rival.expected, looks)
            met = stays @ (meets * self._reach_ends) / self._reach_plays[:, Intent.STAY]
            values /= met[:, None] + TINY
            behind = np.where(self._open > 0, values, -np.inf)
            policy = solved * np.exp((behind - behind.max(axis=1, keepdims=True)) / _SHARPNESS)
            policy /= policy.sum(axis=1, keepdims=True)
            self._follow(policy)
        plans = {}
        for turn, often, value in zip(self._turns, policy, values, strict=True):
            value += (turn.hand.seats[turn.seat].put_in - self._put_in) / turn.hand.stakes.big_bet
            value[Intent.FOLD] = 0
            plans[turn.line] = Plan(often, value)
        return plans

    def _follow(self, leaning: Floats) -> None:
        self._policy = leaning / leaning.sum(axis=1, keepdims=True) + _TREMBLE * self._open
        self._policy /= self._policy.sum(axis=1, keepdims=True)
        logs = np.log(np.maximum(self._policy, 1e-6)).reshape(-1, len(self._weights))
        self._reach_ends = np.exp(self._to_ends.T @ logs)
        self._reach_plays = np.exp(self._to_plays.T @ logs).reshape(self._open.shape)
        self.arrives = self._reach_ends * self._weights

    def _values(self, theirs: Floats, ours: Floats) -> tuple[Floats, Floats]:
        """Of each play, times the weight of the rival's hands that meet it."""
        meets = theirs @ self._meets + TINY
        wins = theirs @ self._wins
        looks = ((wins * ours).sum(axis=1) / ((meets * ours).sum(axis=1) + TINY))[:, None]
        shown = worth(self._street, wins / meets, looks, self._pots, 1.0, self._room)
        net = (shown * self._shows + (self._takes - self._paid)) * meets
        values = (self._to_ends @ (net * self._reach_ends)).reshape(self._open.shape)
        return values / self._reach_plays, meets


def _leads_to(plays: list[Line], lines: list[Line]) -> Floats:
    leads = [[line[: len(play)] == play for line in lines] for play in plays]
    return np.array(leads, np.float32).reshape(len(plays), len(lines))


def _settlement(start: Hand, end: Hand, seat: int, rival: int) -> tuple[float, ...]:
    """The pot, what a seat has added, what it takes at once, whether it plays on, and its room."""
    me, other, big_bet = end.seats[seat], end.seats[rival], end.stakes.big_bet
    shows = not (me.folded or other.folded)
    most = min(me.put_in, other.put_in) if shows else max(me.put_in, other.put_in)
    pot = sum(min(each.put_in, most) for each in end.seats) / big_bet
    paid = (min(me.put_in, most) - start.seats[seat].put_in) / big_bet
    room = room_to_bet(end.street, min(me.stack, other.stack) / big_bet)
    return pot, paid, pot * other.folded, shows, room
