"""Three or more players: value each play by how the others are likely to answer it."""

from collections.abc import Mapping

import numpy as np

from razz_trainer.rules.events import Move
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.play.betting import Choice, options, play
from razz_trainer.rules.play.intent import Intent
from razz_trainer.rules.seat_view import view_of
from razz_trainer.rules.stakes import Street
from razz_trainer.strategy.bots.expert.hand_value import (
    NUTS_ONLY_AFTER,
    Belief,
    Plan,
    rising,
    room_to_bet,
    worth,
)
from razz_trainer.strategy.bots.expert.prospects import TINY, Floats, Prospects
from razz_trainer.strategy.bots.expert.textbook import textbook
from razz_trainer.strategy.table_facts import GOOD

_ROUNDS = 2
# In big bets, for each big bet in the pot: how far apart two values are before the mixing stops.
_MIXING = 0.015
_OTHERS_MIXING = 0.04
# The equity above a fair share with which the others make the first wager, the second, and so on.
_TO_WAGER = (0.04, 0.1, 0.17, 0.25)
_TO_WAGER_THE_END = (0.25, 0.4, 0.45, 0.48)
_WAGER_MIXING = 0.025
# A call of the bring-in gives up the antes' worth of pressure, and tells what the hand is.
_LIMP_COSTS = 0.25
# Against several on third street, a fair hand is often caught between two better ones.
_SQUEEZE_COSTS = 0.05
# That risk grows by this for each low door card beyond two that is still to speak.
_GAUNTLET_COSTS = 0.05
_LOCK = 0.98


def plan(hand: Hand, prospects: Prospects, beliefs: Mapping[int, Belief]) -> Plan:
    assert hand.round
    allowed = options(hand)
    opponents = _Opponents(hand, allowed.seat, prospects, beliefs)
    is_open = np.ones((3, len(opponents.equity)), bool)
    is_open[Intent.FOLD] = isinstance(allowed.fold, Choice) and allowed.stay.move is not Move.CHECK
    is_open[Intent.WAGER] = isinstance(allowed.wager, Choice) and not hand.round.bring_in_due
    if hand.round.wagers >= NUTS_ONLY_AFTER:
        is_open[Intent.WAGER] &= opponents.equity >= _LOCK

    # How the others answer turns on the hands that make a play, so the two are found in turn.
    policy = np.ones(is_open.shape, np.float32)
    policy[Intent.WAGER] = (opponents.equity / (opponents.equity.max() + TINY)) ** 4
    policy[Intent.STAY] = opponents.equity
    values = np.zeros_like(policy)
    mixing = _MIXING * max(hand.pot / hand.stakes.big_bet, 1)
    limps = allowed.stay.move is Move.CALL and hand.round.last_wagerer is None
    limps = limps and isinstance(allowed.wager, Choice)
    values[Intent.STAY] = opponents.value(allowed.stay, policy[Intent.STAY]) - _LIMP_COSTS * limps
    for number in range(_ROUNDS):
        if isinstance(allowed.wager, Choice):
            values[Intent.WAGER] += (
                opponents.value(allowed.wager, policy[Intent.WAGER]) - values[Intent.WAGER]
            ) / max(number, 1)
        behind = np.where(is_open, values, -np.inf)
        answer = np.exp((behind - behind.max(axis=0)) / mixing)
        answer /= answer.sum(axis=0)
        policy += (answer - policy) / 2
    return Plan(answer.astype(np.float32), values)


class _Opponents:
    """Arrays are by rival, then by holding or by grade of low. Chips are in big bets."""

    def __init__(
        self, hand: Hand, seat: int, prospects: Prospects, beliefs: Mapping[int, Belief]
    ) -> None:
        self._hand, self._seat = hand, seat
        self._rivals = [other for other in hand.live if other != seat]
        self._my_lows, self._my_beaten = prospects.lows(seat), prospects.beaten(seat)
        self._my_range = beliefs[seat].skilled
        self._prospects = prospects
        self._by_the_book: dict[Choice, Floats] = {}
        self._lows = np.stack([prospects.lows(rival) for rival in self._rivals])
        self._beaten = np.stack([prospects.beaten(rival) for rival in self._rivals])
        self._skilled = np.stack([beliefs[rival].skilled for rival in self._rivals])
        self._plain = np.stack([beliefs[rival].plain for rival in self._rivals])
        self._ranges = self._skilled + self._plain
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
        # What an all-in player can win is valued apart, since the betting is for the rest.
        betting_on = np.array([not each.all_in for each in others])
        main_value: Floats | float = 0.0
        if betting_on.any() and not betting_on.all():
            cut = min(max(each.put_in for each in others if each.all_in), most)
            put_in = [
                most,
                *(min(each.put_in, most) for n, each in enumerate(hand.seats) if n != self._seat),
            ]
            main = sum(min(chips, cut) for chips in put_in) / big_bet
            main_value = main * (self._my_lows @ (folds + called + raised).prod(axis=0))
            pot -= main
            calls, raises, folds, called, raised, added = (
                each[betting_on] for each in (calls, raises, folds, called, raised, added)
            )
        all_fold = float(folds.prod())
        quiet = float((folds[:, 0] + calls.sum(axis=1)).prod())
        wins_quietly = self._my_lows @ (folds + called).prod(axis=0)
        wins = self._my_lows @ (folds + called + raised).prod(axis=0)
        value: Floats = np.full_like(wins, all_fold * pot - choice.paid / big_bet)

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
        value += main_value
        if hand.street is Street.THIRD and choice.move is not Move.BRING_IN and not choice.all_in:
            value -= _SQUEEZE_COSTS * (1 + betting.wagers) * (choice.paid > 0)
            doors = [other.board[0] for other in others if not other.bet]
            threats = sum(card is not None and card.rank <= GOOD for card in doors)
            value -= _GAUNTLET_COSTS * max(threats - 2, 0) * (choice.paid > 0)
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
        stays = np.where(owed[:, None] > 0, rising(gain / (_OTHERS_MIXING * pot[:, None])), 1)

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
        raises = self._skilled * stays * rising(lead / _WAGER_MIXING) * may_wager[:, None]
        if choice not in self._by_the_book:
            self._by_the_book[choice] = self._plain_answers(choice)
        plain = self._by_the_book[choice]
        return self._skilled * stays - raises + plain[:, Intent.STAY], raises + plain[
            :, Intent.WAGER
        ]

    def _plain_answers(self, choice: Choice) -> Floats:
        """By rival, play and holding, each as if it were the next to act."""
        assert self._hand.round
        hand = play(self._hand, self._hand.round, choice.step)
        betting = hand.round
        assert betting
        answers = np.zeros((len(self._rivals), 3, self._plain.shape[1]), np.float32)
        for answer, rival in zip(answers, self._rivals, strict=True):
            seat = hand.seats[rival]
            done = rival in betting.acted and seat.bet >= betting.level
            if done or seat.all_in or hand.to_act is None:
                answer[Intent.STAY] = 1
            else:
                turn = hand.moved_on(betting=betting.passed_to(rival, betting.acted))
                answer[:] = textbook(view_of(turn, rival), self._prospects)
        return answers * self._plain[:, None]

    def _losing(self, weights: Floats) -> Floats:
        """The weight of each rival's hands that lose to each grade of low."""
        return (weights[:, None, :] @ self._beaten)[:, 0]
