"""Three or more players: value each play by how the others are likely to answer it."""

from collections.abc import Mapping

import numpy as np

from razz_trainer.rules.betting import Choice, options
from razz_trainer.rules.events import Move
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.stakes import Street
from razz_trainer.strategy.prospects import TINY, Floats, Prospects
from razz_trainer.strategy.worth import (
    FOLD,
    NUTS_ONLY_AFTER,
    STAY,
    WAGER,
    Plan,
    room_to_bet,
    worth,
)

_ROUNDS = 3
# In big bets, for each big bet in the pot: how far apart two values are before the mixing stops.
_MIXING = 0.015
_OTHERS_MIXING = 0.04
# The equity above a fair share with which the others make the first wager, the second, and so on.
_TO_WAGER = (0.04, 0.1, 0.17, 0.25)
_TO_WAGER_THE_END = (0.25, 0.4, 0.45, 0.48)
_WAGER_MIXING = 0.025
# A call of the bring-in gives up the antes' worth of pressure, and tells what the hand is.
_LIMP_COSTS = 0.03
_LOCK = 0.98


def plan(hand: Hand, prospects: Prospects, ranges: Mapping[int, Floats]) -> Plan:
    assert hand.round
    allowed = options(hand)
    crowd = _Crowd(hand, allowed.seat, prospects, ranges)
    is_open = np.ones((3, len(crowd.equity)), bool)
    is_open[FOLD] = isinstance(allowed.fold, Choice) and allowed.stay.move is not Move.CHECK
    is_open[WAGER] = isinstance(allowed.wager, Choice) and not hand.round.bring_in_due
    if hand.round.wagers >= NUTS_ONLY_AFTER:
        is_open[WAGER] &= crowd.equity >= _LOCK

    # How the others answer turns on the hands that make a play, so the two are found in turn.
    policy = np.ones(is_open.shape, np.float32)
    policy[WAGER] = (crowd.equity / (crowd.equity.max() + TINY)) ** 4
    policy[STAY] = crowd.equity
    values = np.zeros_like(policy)
    mixing = _MIXING * max(hand.pot / hand.stakes.big_bet, 1)
    limps = allowed.stay.move is Move.CALL and hand.round.last_wagerer is None
    values[STAY] = crowd.value(allowed.stay, policy[STAY]) - _LIMP_COSTS * limps
    for number in range(_ROUNDS):
        if isinstance(allowed.wager, Choice):
            values[WAGER] += (crowd.value(allowed.wager, policy[WAGER]) - values[WAGER]) / max(
                number, 1
            )
        behind = np.where(is_open, values, -np.inf)
        answer = np.exp((behind - behind.max(axis=0)) / mixing)
        answer /= answer.sum(axis=0)
        policy += (answer - policy) / 2
    return Plan(answer.astype(np.float32), values)


def _rising(excess: Floats) -> Floats:
    return (1 + np.tanh(excess / 2)) / 2


class _Crowd:
    """Arrays are by rival, then by holding or by grade of low. Chips are in big bets."""

    def __init__(
        self, hand: Hand, seat: int, prospects: Prospects, ranges: Mapping[int, Floats]
    ) -> None:
        self._hand, self._seat = hand, seat
        self._rivals = [other for other in hand.live if other != seat]
        self._my_lows, self._my_beaten = prospects.lows(seat), prospects.beaten(seat)
        self._my_range = ranges[seat]
        self._lows = np.stack([prospects.lows(rival) for rival in self._rivals])
        self._beaten = np.stack([prospects.beaten(rival) for rival in self._rivals])
        self._ranges = np.stack([ranges[rival] for rival in self._rivals])
        self._loses = self._losing(self._ranges)
        self.equity: Floats = self._my_lows @ self._loses.prod(axis=0)

    def value(self, choice: Choice, played: Floats) -> Floats:
        """Of a play, for each holding, if the others take it to be made this often with each."""
        hand, betting = self._hand, self._hand.round
        assert betting
        me, big_bet = hand.seats[self._seat], hand.stakes.big_bet
        others = [hand.seats[rival] for rival in self._rivals]
        mine = self._my_range * played + TINY
        mine /= mine.sum()

        level = max(choice.total, betting.level)
        owed = np.array([min(max(level - each.bet, 0), each.stack) for each in others], np.float32)
        most = me.put_in + choice.paid
        within = np.array([max(most - each.put_in, 0) for each in others], np.float32)
        added = np.minimum(owed, within) / big_bet
        pot = (choice.paid + sum(min(each.put_in, most) for each in hand.seats)) / big_bet
        behind = min(me.stack - choice.paid, max(each.stack for each in others)) / big_bet
        room = room_to_bet(hand.street, behind)
        calls, raises = self._answers(choice, mine, owed / big_bet, room)

        folds = np.maximum(1 - calls.sum(axis=1) - raises.sum(axis=1), 0)[:, None]
        called, raised = self._losing(calls), self._losing(raises)
        all_fold = float(folds.prod())
        quiet = float((folds[:, 0] + calls.sum(axis=1)).prod())
        wins_quietly = self._my_lows @ (folds + called).prod(axis=0)
        wins = self._my_lows @ (folds + called + raised).prod(axis=0)
        value = np.full_like(wins, all_fold * pot - choice.paid / big_bet)

        def going_on(chance: float, won: Floats, staying: Floats, extra: float) -> Floats:
            equity = np.clip(won / chance, 0, 1)
            rivals = max(float(staying.sum()), 1)
            final = pot + float(staying @ added) + extra * (1 + rivals)
            return worth(hand.street, equity, float(mine @ equity), final, rivals, room) - extra

        if (chance := quiet - all_fold) > 1e-4:
            staying = calls.sum(axis=1) / (folds[:, 0] + calls.sum(axis=1) + TINY) * quiet / chance
            value += chance * going_on(chance, wins_quietly - all_fold, staying, 0)
        if (chance := 1 - quiet) > 1e-4:
            raiser = np.minimum(raises.sum(axis=1) / chance, 1)
            # Some of those who would have called give up for two bets.
            staying = raiser + (1 - raiser) * calls.sum(axis=1)
            step = hand.stakes.bet(hand.street)
            extra = min((step if level >= step else step - level) / big_bet, behind)
            value += chance * np.maximum(going_on(chance, wins - wins_quietly, staying, extra), 0)
        return value

    def _answers(
        self, choice: Choice, mine: Floats, owed: Floats, room: float
    ) -> tuple[Floats, Floats]:
        """The parts of each rival's range that call or check, and that wager."""
        hand, betting = self._hand, self._hand.round
        assert betting
        others = [hand.seats[rival] for rival in self._rivals]
        wagering = choice.move.is_wager
        wagers = betting.wagers + wagering
        # A rival counts on meeting us, and those who have chosen to put in the last bet.
        unbet = hand.street is not Street.THIRD and not betting.level
        is_in = np.array(
            [
                1.0
                if each.all_in or each.bet > hand.stakes.bring_in or (unbet and not wagering)
                else 0.5 * unbet
                for each in others
            ],
            np.float32,
        )
        loses = np.maximum(1 - is_in[:, None] * (1 - self._loses), 1e-4)
        field = (mine @ self._my_beaten) * (loses.prod(axis=0) / loses)
        equity = np.clip((self._lows @ field[:, :, None])[:, :, 0], 0, 1)
        rivals = (1 + is_in.sum() - is_in)[:, None]
        pot = (hand.pot + choice.paid) / hand.stakes.big_bet + is_in @ owed + (1 - is_in) * owed
        looks = (equity * self._ranges).sum(axis=1, keepdims=True)
        gain = worth(hand.street, equity, looks, pot[:, None], rivals, room) - owed[:, None]
        stays = np.where(owed[:, None] > 0, _rising(gain / (_OTHERS_MIXING * pot[:, None])), 1)

        capped = betting.cap is not None and wagers >= betting.cap
        may_wager = np.array(
            [
                each.stack > due * hand.stakes.big_bet
                and (wagering or rival not in betting.acted)
                and not (capped or choice.all_in)
                for rival, each, due in zip(self._rivals, others, owed, strict=True)
            ]
        )
        margins = _TO_WAGER_THE_END if hand.street is Street.SEVENTH else _TO_WAGER
        lead = equity - 1 / (1 + rivals) - margins[min(wagers, len(margins) - 1)]
        raises = self._ranges * stays * _rising(lead / _WAGER_MIXING) * may_wager[:, None]
        return self._ranges * stays - raises, raises

    def _losing(self, weights: Floats) -> Floats:
        """The weight of each rival's hands that lose to each grade of low."""
        return (weights[:, None, :] @ self._beaten)[:, 0]
