"""The coach's last reason: why the advised play follows."""

from enum import Enum, auto

from razz_trainer.rules.events import Move
from razz_trainer.rules.play.intent import Intent
from razz_trainer.rules.seat_view import SeatView
from razz_trainer.rules.stakes import Street
from razz_trainer.strategy.coach.advice import THIN, Advice, plays_open
from razz_trainer.strategy.coach.facts import bad_cards
from razz_trainer.strategy.coach.leaks import is_steal
from razz_trainer.strategy.table_facts import wagers

# With this much over a fair share of the pot, a hand is strong, and not merely ahead.
_STRONG = 0.15


class Conclusion(Enum):
    POST_THE_LEAST = auto()
    # Wagers
    STEAL = auto()
    COMPLETE_FOR_ANTES = auto()
    COMPLETE_FOR_VALUE = auto()
    BET_AN_AVERAGE_HAND = auto()
    BET_FOR_SIDE_POT = auto()
    BET_TO_DRIVE_OUT = auto()
    BLUFF = auto()
    SEMI_BLUFF = auto()
    RAISE_FOR_VALUE = auto()
    BET_FOR_VALUE = auto()
    GIVE_NO_FREE_CARD = auto()
    # Checks
    CHECK_TO_INDUCE = auto()
    CHECK_A_THIN_EDGE = auto()
    CHECK_AND_GIVE_UP = auto()
    CHECK_FOR_FREE_CARD = auto()
    # Folds
    FOLD_THE_START = auto()
    FOLD_TO_THE_PRICE = auto()
    FOLD_AT_BREAK_EVEN = auto()
    FOLD_TO_RARE_BLUFFS = auto()
    FOLD_TO_THOSE_BEHIND = auto()
    FOLD_TO_LATER_BETS = auto()
    # Calls
    CALL_OR_COMPLETE = auto()
    CALL_THE_BRING_IN = auto()
    CALL_AS_OTHERS_ADD = auto()
    CALL_FOR_LATER_BETS = auto()
    CALL_THINLY = auto()
    CALL_FOR_THE_POT = auto()
    CALL_AS_NO_RAISE_IS_OPEN = auto()
    CALL_AND_DO_NOT_RAISE = auto()


def conclusion(advice: Advice) -> Conclusion:
    if advice.best is Intent.WAGER:
        return _why_wager(advice)
    if advice.best is Intent.FOLD:
        return _why_fold(advice)
    move = advice.best_choice.move
    if move is Move.BRING_IN:
        return Conclusion.POST_THE_LEAST
    return _why_check(advice) if move is Move.CHECK else _why_call(advice)


def _nobody_completed(view: SeatView) -> bool:
    return view.street is Street.THIRD and not wagers(view)


def _why_wager(advice: Advice) -> Conclusion:
    view, lead = advice.view, advice.lead
    last_street = view.street is Street.SEVENTH
    if is_steal(view):
        return Conclusion.STEAL
    if _nobody_completed(view):
        weak = lead < 0 or bad_cards(view)
        return Conclusion.COMPLETE_FOR_ANTES if weak else Conclusion.COMPLETE_FOR_VALUE
    if abs(lead) <= THIN and not last_street:
        return Conclusion.BET_AN_AVERAGE_HAND
    if lead < 0:
        all_in = any(view.seats[seat].all_in for seat in view.opponents)
        if all_in and advice.rival.ahead < 0.5:
            return Conclusion.BET_FOR_SIDE_POT
        if all_in or len(view.opponents) > 1:
            return Conclusion.BET_TO_DRIVE_OUT
        return Conclusion.BLUFF if last_street else Conclusion.SEMI_BLUFF
    if wagers(view):
        return Conclusion.RAISE_FOR_VALUE
    return Conclusion.BET_FOR_VALUE if last_street else Conclusion.GIVE_NO_FREE_CARD


def _why_check(advice: Advice) -> Conclusion:
    if advice.lead >= _STRONG:
        return Conclusion.CHECK_TO_INDUCE
    if advice.lead >= 0:
        return Conclusion.CHECK_A_THIN_EDGE
    last_street = advice.view.street is Street.SEVENTH
    return Conclusion.CHECK_AND_GIVE_UP if last_street else Conclusion.CHECK_FOR_FREE_CARD


def _why_fold(advice: Advice) -> Conclusion:
    view, assessment = advice.view, advice.assessment
    if _nobody_completed(view):
        return Conclusion.FOLD_THE_START
    if assessment.equity < assessment.price:
        return Conclusion.FOLD_TO_THE_PRICE
    if assessment.needed > assessment.price and view.street is not Street.SEVENTH:
        return Conclusion.FOLD_TO_LATER_BETS
    if advice.solved:
        return Conclusion.FOLD_AT_BREAK_EVEN
    heads_up = len(view.opponents) == 1
    return Conclusion.FOLD_TO_RARE_BLUFFS if heads_up else Conclusion.FOLD_TO_THOSE_BEHIND


def _why_call(advice: Advice) -> Conclusion:
    view, assessment = advice.view, advice.assessment
    if _nobody_completed(view):
        either = Intent.WAGER in advice.close
        return Conclusion.CALL_OR_COMPLETE if either else Conclusion.CALL_THE_BRING_IN
    if assessment.equity < assessment.price and len(view.opponents) > 1:
        return Conclusion.CALL_AS_OTHERS_ADD
    if assessment.equity < assessment.price - THIN and view.street is not Street.SEVENTH:
        return Conclusion.CALL_FOR_LATER_BETS
    if assessment.equity < assessment.needed + THIN:
        return Conclusion.CALL_THINLY
    if advice.lead < 0:
        return Conclusion.CALL_FOR_THE_POT
    can_raise = Intent.WAGER in plays_open(view)
    return Conclusion.CALL_AND_DO_NOT_RAISE if can_raise else Conclusion.CALL_AS_NO_RAISE_IS_OPEN
