"""A hand as the dealer watches it: one thing at a time, and on past a step that is not allowed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from razz_trainer.history.phh_actions import read_action, write_action
from razz_trainer.rules.events import Acted, Move
from razz_trainer.rules.hand import Hand, Phase
from razz_trainer.rules.opening import Opening
from razz_trainer.rules.play.engine import apply
from razz_trainer.rules.refusals import IllegalStep, Refusal, Why
from razz_trainer.rules.stakes import Stakes
from razz_trainer.rules.steps import CheckOrCall, Deal, Play, Show, Step, WagerTo


@dataclass(frozen=True, slots=True)
class Beat:
    """One action, the deal of a whole street, or the showing of all hands."""

    before: Hand
    steps: tuple[Step, ...]
    after: Hand
    refusal: Refusal | None

    @property
    def is_deal(self) -> bool:
        return isinstance(self.steps[0], Deal)

    @property
    def acted(self) -> Acted | None:
        event = self.after.events[len(self.before.events)]
        return event if isinstance(self.steps[0], Play) and isinstance(event, Acted) else None

    @property
    def opening(self) -> Opening | None:
        """The ruling on who acts first, if this is the first action of its street."""
        betting = self.before.round
        return betting.openings[0] if betting and betting.openings and self.acted else None

    @property
    def table(self) -> Hand:
        """The hand as it lies before the dealer takes in the bets or pays a pot."""
        acted = self.acted
        if acted is None:
            return unpaid(self.after)
        seat = self.before.seats[acted.seat].paying(acted.paid, acted.total)
        seat = seat._replace(folded=acted.move is Move.FOLD)
        return self.before.with_seat(acted.seat, seat).noting(acted)


def unpaid(hand: Hand) -> Hand:
    if hand.phase is not Phase.OVER:
        return hand
    return hand._replace(phase=Phase.SHOWDOWN, seats=tuple(s._replace(won=0) for s in hand.seats))


def beats_of(hand: Hand, steps: Iterable[Step]) -> list[Beat]:
    beats = []
    for _, together in groupby(steps, lambda s: type(s) if isinstance(s, Deal | Show) else s):
        before, taken, refusal = hand, tuple(together), None
        for step in taken:
            hand, refused = forced(hand, step)
            refusal = refusal or refused
        beats.append(Beat(before, taken, hand, refusal))
    return beats


def forced(hand: Hand, step: Step) -> tuple[Hand, Refusal | None]:
    """Take a step as an inattentive table would, and keep the engine's objection to it."""
    try:
        return apply(hand, step), None
    except IllegalStep as illegal:
        return apply(_overlooking(illegal.refusal, hand, step), step), illegal.refusal


def _overlooking(refusal: Refusal, hand: Hand, step: Step) -> Hand:
    """The hand that the table believes it is playing."""
    betting = hand.round
    assert betting, "only a mistake in a round of betting can be played through"
    match refusal.why, step:
        case Why.BETTING_UNFINISHED, _:
            return apply(hand, CheckOrCall(betting.to_act))
        case Why.CAPPED, _:
            betting = betting._replace(cap=None)
        case Why.NOT_REOPENED, _:
            betting = betting._replace(acted=betting.acted - {betting.to_act})
        case Why.WRONG_SIZE | Why.WRONG_COMPLETION, WagerTo(amount=amount):
            betting = betting._replace(full=amount - hand.stakes.bet(hand.street))
        case Why.WRONG_OPENER, _ if isinstance(step, Play):
            betting = betting._replace(to_act=step.seat)
    return hand.moved_on(betting=betting)


def write_steps(steps: Iterable[Step], stakes: Stakes) -> list[str]:
    return [write_action(step, stakes.decimals) for step in steps]


def read_steps(actions: Sequence[str], stakes: Stakes) -> tuple[Step, ...]:
    return tuple(read_action(action, stakes.decimals) for action in actions)
