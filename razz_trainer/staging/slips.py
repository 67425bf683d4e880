"""Play on past a step that the engine refuses, as an inattentive table would."""

from razz_trainer.rules.hand import Hand
from razz_trainer.rules.play.engine import apply
from razz_trainer.rules.play.moments import Moment
from razz_trainer.rules.refusals import IllegalStep, Refusal, Why
from razz_trainer.rules.steps import CheckOrCall, Play, Step, WagerTo


def apply_anyway(hand: Hand, step: Step) -> Hand:
    try:
        return apply(hand, step)
    except IllegalStep as illegal:
        return apply(_as_believed(hand, step, illegal.refusal), step)


def refusal_of(moment: Moment) -> Refusal | None:
    """Why the engine refuses a moment's first step, or None if the step is legal."""
    try:
        apply(moment.before, moment.steps[0])
    except IllegalStep as illegal:
        return illegal.refusal
    return None


def _as_believed(hand: Hand, step: Step, refusal: Refusal) -> Hand:
    """The hand with its betting state altered so that the refused step becomes legal."""
    betting = hand.round
    assert betting, "only a mistake in a round of betting can be played through"
    match refusal.why, step:
        case Why.BETTING_UNFINISHED, _:
            # Nobody saw this check, so it is not among the steps.
            return apply(hand, CheckOrCall(betting.to_act))._replace(steps=hand.steps)
        case Why.CAPPED, _:
            betting = betting._replace(cap=None)
        case Why.NOT_REOPENED, _:
            betting = betting._replace(acted=betting.acted - {betting.to_act})
        case Why.WRONG_SIZE | Why.WRONG_COMPLETION, WagerTo(amount=amount):
            betting = betting._replace(full=amount - hand.stakes.bet(hand.street))
        case Why.WRONG_OPENER, _ if isinstance(step, Play):
            betting = betting._replace(to_act=step.seat)
    return hand.moved_on(betting=betting)
