"""The hands of `spot-the-error`: each comes to a pitfall, where the table may slip."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from random import Random

from razz_trainer.drills.hands.hard_calls import (
    has_tied_doors,
    is_close,
    is_paired,
    will_have_misleading_pair,
)
from razz_trainer.rules.events import Move
from razz_trainer.rules.hand import BOARD, Hand, Round
from razz_trainer.rules.house import House
from razz_trainer.rules.play.betting import Choice, options
from razz_trainer.rules.play.intent import Intent
from razz_trainer.rules.refusals import Why
from razz_trainer.rules.stakes import Street
from razz_trainer.rules.steps import BringIn, CheckOrCall, Fold, Play, Step, WagerTo
from razz_trainer.staging.decks import Hands, cards_to_come, shuffled_until
from razz_trainer.staging.stage import Stage
from razz_trainer.staging.tables import deep_table, some_stakes


class Pitfall(Enum):
    """A part of a hand that a table can get wrong."""

    BRING_IN = auto()
    SUIT = auto()
    FIRST_ACTOR = auto()
    PAIRED_BOARD = auto()
    SIZE = auto()
    OPEN_PAIR = auto()
    CAP = auto()
    SHORT_ALL_IN = auto()
    EARLY_CARD = auto()
    SEVENTH_UP = auto()
    WINNER = auto()
    CLOSE_LOWS = auto()


# Where each can happen. Short all-ins keep off third street, where the rule is our own.
_STREETS = {
    Pitfall.BRING_IN: (3,),
    Pitfall.SUIT: (3,),
    Pitfall.FIRST_ACTOR: (4, 5, 6, 7),
    Pitfall.PAIRED_BOARD: (4, 5, 6),
    Pitfall.SIZE: (3, 4, 5, 5),
    Pitfall.OPEN_PAIR: (4,),
    Pitfall.CAP: (3, 4, 4),
    Pitfall.SHORT_ALL_IN: (4, 5),
    Pitfall.EARLY_CARD: (4, 5, 6),
}
_OPENERS = (Pitfall.BRING_IN, Pitfall.SUIT, Pitfall.FIRST_ACTOR, Pitfall.PAIRED_BOARD)
_SIZES = (Pitfall.SIZE, Pitfall.OPEN_PAIR)


def hand_with(pitfall: Pitfall, slip: bool, house: House, rng: Random) -> Hand:
    """A whole hand. With `slip` it likely has one illegal step, if the pitfall is a step."""
    street = Street(rng.choice(_STREETS.get(pitfall, (Street.SEVENTH,))))
    small_tables = {Pitfall.SHORT_ALL_IN: 3, Pitfall.CAP: rng.randint(3, 4)}
    seats = small_tables.get(pitfall, rng.randint(3, 5))
    count = 3 if pitfall is Pitfall.SHORT_ALL_IN or rng.random() < 0.4 else 2
    deck = shuffled_until(partial(_fits, pitfall, street, count), seats, street, rng)
    staying = _best_doors(cards_to_come(deck, seats, street), count)
    # The street on which all but one fold. The sooner the slip, the sooner that may be.
    endings = [*range(street + 1, Street.SEVENTH + 1), None, None]
    ending = None if pitfall is Pitfall.SHORT_ALL_IN else rng.choice(endings)
    stage = deep_table(rng, house, some_stakes(rng), seats, deck)
    stage.overlooks_slips = True
    return stage.play_out(_SlippingPlayers(pitfall, street, slip, staying, ending))


def _fits(pitfall: Pitfall, street: Street, count: int, hands: Hands) -> bool:
    staying = _best_doors(hands, count)
    match pitfall:
        case Pitfall.SUIT:
            return has_tied_doors(hands)
        case Pitfall.PAIRED_BOARD:
            return will_have_misleading_pair(hands, street, staying)
        case Pitfall.OPEN_PAIR:
            return any(is_paired(hands[seat][BOARD]) for seat in staying)
    return pitfall is not Pitfall.CLOSE_LOWS or is_close([hands[seat] for seat in staying])


def _best_doors(hands: Hands, count: int) -> list[int]:
    return sorted(range(len(hands)), key=lambda seat: hands[seat][BOARD.start])[:count]


@dataclass(slots=True)
class _SlippingPlayers:
    """A policy that steers a hand to its pitfall, and slips there at most once."""

    pitfall: Pitfall
    street: Street
    slip: bool  # still to come
    staying: Sequence[int]
    ending: int | None
    slipped: bool = False

    def __call__(self, stage: Stage) -> Step:
        betting, there = stage.hand.round, stage.hand.street is self.street
        assert betting
        after_bet = betting.wagers == len(betting.acted) == 1
        if there and after_bet and self.pitfall is Pitfall.SHORT_ALL_IN:
            # The next to act has only a bet and a part of a raise.
            bet = stage.hand.stakes.bet(self.street)
            extra = stage.rng.randrange(1, bet // 2 if self.slip else bet)
            stage.shorten(betting.to_act, bet + extra)
        if there and self.slip and (step := self._slip(stage, betting)):
            self.slip, self.slipped = False, True
            return step
        return self._play(stage, betting)

    def _slip(self, stage: Stage, betting: Round) -> Step | None:
        hand, allowed = stage.hand, options(stage.hand)
        stakes, seat, wager = hand.stakes, allowed.seat, allowed.wager
        if self.pitfall in _OPENERS:
            return self._wrong_opener(stage, betting)
        if self.pitfall in _SIZES and not betting.bring_in_due and self._wagers(stage, betting):
            if hand.street is Street.THIRD:
                return WagerTo(seat, stakes.bring_in + stakes.small_bet)
            return WagerTo(seat, stakes.small_bet + stakes.big_bet - stakes.bet(hand.street))
        if not isinstance(wager, Choice) and wager.why in (Why.CAPPED, Why.NOT_REOPENED):
            return WagerTo(seat, betting.full + stakes.bet(hand.street))
        if self.pitfall is Pitfall.EARLY_CARD and set(hand.live) - betting.acted == {seat}:
            return _card_after_check(stage)
        return None

    def _wrong_opener(self, stage: Stage, betting: Round) -> Play:
        hand = stage.hand
        ruling = betting.openings[0]
        others = [seat for seat in hand.live if seat != ruling.seat]
        if self.pitfall is Pitfall.SUIT:
            others = list(ruling.tied)
        elif self.pitfall is Pitfall.PAIRED_BOARD:
            others = [seat for seat in others if is_paired(hand.seats[seat].board)] or others
        seat = stage.rng.choice(others)
        if betting.bring_in_due:
            return BringIn(seat)
        return stage.rng.choice((CheckOrCall(seat), WagerTo(seat, hand.stakes.bet(hand.street))))

    def _play(self, stage: Stage, betting: Round) -> Play:
        allowed = options(stage.hand)
        leaving = allowed.seat not in self.staying or stage.hand.street == self.ending
        if leaving and allowed.stay.move is Move.CALL:
            return Fold(allowed.seat)
        if isinstance(allowed.wager, Choice) and self._wagers(stage, betting):
            return allowed.wager.step
        return allowed.stay.step

    def _wagers(self, stage: Stage, betting: Round) -> bool:
        hand = stage.hand
        if hand.street == self.ending:
            return True
        if betting.to_act not in self.staying or betting.bring_in_due:
            return False
        if hand.street is self.street:
            if self.slipped and self.pitfall not in _OPENERS:
                return False
            match self.pitfall:
                case Pitfall.CAP:
                    return betting.wagers <= (hand.house.cap or 0)
                case Pitfall.SHORT_ALL_IN:
                    return self._wagers_around_all_in(stage, betting)
                case Pitfall.SIZE | Pitfall.OPEN_PAIR:
                    return not betting.wagers
                case Pitfall.EARLY_CARD:
                    return False
        checked_to = hand.street is not Street.THIRD and betting.acted
        return stage.rng.random() < (0.06 if betting.wagers else 0.2 if checked_to else 0.6)

    def _wagers_around_all_in(self, stage: Stage, betting: Round) -> bool:
        """A bet, the all-in over it, and at most one raise after that."""
        hand = stage.hand
        if len(hand.with_chips) == len(hand.live):
            return True
        on_the_all_in = betting.last_wagerer not in hand.with_chips
        has_bet = bool(hand.seats[betting.to_act].bet)
        return on_the_all_in and not self.slip and (has_bet or stage.rng.random() < 0.3)


def _card_after_check(stage: Stage) -> Step | None:
    """The deal that would be due if the seat to act had checked."""
    ahead = Stage(stage.hand, deck=stage.deck)
    ahead.play(Intent.STAY)
    return ahead.dealers_step
