"""Two players: solve the rest of this street's betting, by regret matching over all holdings."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from razz_trainer.rules.betting import Choice, options, play
from razz_trainer.rules.events import Move
from razz_trainer.rules.hand import Hand
from razz_trainer.strategy.prospects import TINY, Floats, Prospects
from razz_trainer.strategy.worth import FOLD, NUTS_ONLY_AFTER, WAGER, Plan, room_to_bet, worth

Line = tuple[int, ...]  # the plays from the turn that was solved

ROUNDS = 20
_WAGERS_AHEAD = 3
# Every play is made now and then, so that each line has a sensible answer.
_TREMBLE = 0.002
# In big bets: a play that is worth this much less than the best is made e times less often.
_SHARPNESS = 0.04


class _Turn(NamedTuple):
    line: Line
    seat: int
    open: tuple[bool, ...]
    wagers: int


class _End(NamedTuple):
    line: Line
    hand: Hand


def solve(hand: Hand, prospects: Prospects, ranges: Mapping[int, Floats]) -> dict[Line, Plan]:
    """Plans for this turn and the next ones, up to the first answer to a wager."""
    turns: list[_Turn] = []
    ends: list[_End] = []
    _grow(hand, (), turns, ends)
    one, other = sides = [
        _Side(hand, seat, turns, ends, prospects, ranges[seat]) for seat in hand.live
    ]
    for number in range(1, ROUNDS + 1):
        one.learn(other, number)
        other.learn(one, number)
    for side in sides:
        side.settle()
    plans = one.plans(other) | other.plans(one)
    return {line: plan for line, plan in plans.items() if line.count(WAGER) <= 1}


def _grow(hand: Hand, line: Line, turns: list[_Turn], ends: list[_End]) -> None:
    if hand.to_act is None or len(hand.live) == 1:
        ends.append(_End(line, hand))
        return
    assert hand.round
    allowed = options(hand)
    choices = (
        None if allowed.stay.move is Move.CHECK else allowed.fold,
        allowed.stay,
        allowed.wager if line.count(WAGER) < _WAGERS_AHEAD else None,
    )
    is_open = tuple(isinstance(choice, Choice) for choice in choices)
    turns.append(_Turn(line, allowed.seat, is_open, hand.round.wagers))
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
        weights: Floats,
    ) -> None:
        [rival] = [other for other in hand.live if other != seat]
        self._street = hand.street
        self._turns = [turn for turn in turns if turn.seat == seat]
        self._weights = weights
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
            if turn.wagers >= NUTS_ONLY_AFTER:
                may_meet = prospects.together * prospects.combinations > 0
                self._open[number, WAGER] *= ~(may_meet & (equities < 0.499)).any(axis=1)
            if not turn.line and hand.round and hand.round.bring_in_due:
                self._open[number, WAGER] = 0  # a bring-in that is always the same tells nothing
        self._regrets = np.zeros_like(self._open)
        self._total = np.zeros_like(self._open)
        self._follow(self._open)

    def learn(self, rival: "_Side", number: int) -> None:
        values, _ = self._values(rival)
        gain = values - (values * self._policy).sum(axis=1, keepdims=True)
        # Early rounds count for less, and the last gain twice: both speed it up.
        self._regrets = np.maximum(self._regrets + number * gain, 0) * self._open
        self._follow(np.maximum(self._regrets + number * gain, TINY) * self._open)
        self._total += number * number * self._reach_plays

    def settle(self) -> None:
        self._follow(self._total * self._open + TINY * self._open)

    def plans(self, rival: "_Side") -> dict[Line, Plan]:
        values, meets = self._values(rival)
        plans = {}
        for number, turn in enumerate(self._turns):
            ends = self._to_ends[3 * number : 3 * number + 3]
            # The ends after a stay hold all the rival's hands, once for each of our later plays.
            met = self._mass(meets, number)
            sunk = self._paid[ends[FOLD if turn.open[FOLD] else 1] > 0].min()
            value = values[number] / met + sunk
            value[FOLD] = 0
            best = np.where(self._open[number] > 0, value, -np.inf).max(axis=0)
            lean = np.exp(np.minimum(value - best, 0) / _SHARPNESS)
            policy = self._policy[number] * self._open[number] * lean
            plans[turn.line] = Plan(policy / policy.sum(axis=0), value)
        return plans

    def _mass(self, meets: Floats, number: int) -> Floats:
        """The weight of the rival's hands that come to one of our turns."""
        stay = 3 * number + 1
        mass: Floats = self._to_ends[stay] @ (meets * self._reach_ends)
        return mass / self._reach_plays[number, 1] + TINY

    def _follow(self, leaning: Floats) -> None:
        self._policy = leaning / leaning.sum(axis=1, keepdims=True) + _TREMBLE * self._open
        self._policy /= self._policy.sum(axis=1, keepdims=True)
        logs = np.log(np.maximum(self._policy, 1e-6)).reshape(-1, len(self._weights))
        self._reach_ends = np.exp(self._to_ends.T @ logs)
        self._reach_plays = np.exp(self._to_plays.T @ logs).reshape(self._open.shape)
        self.arrives = self._reach_ends * self._weights

    def _values(self, rival: "_Side") -> tuple[Floats, Floats]:
        """Of each play, times the weight of the rival's hands that meet it."""
        meets = rival.arrives @ self._meets + TINY
        wins = rival.arrives @ self._wins
        looks = (wins * self.arrives).sum(axis=1, keepdims=True) / (
            (meets * self.arrives).sum(axis=1, keepdims=True) + TINY
        )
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
