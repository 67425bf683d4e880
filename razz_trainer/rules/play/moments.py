"""A hand cut into the moments that a person at the table would see.

The engine deals a street seat by seat, collects the bets on the last call, and pays on the last
show. To a person a street's deal is one moment, and the chips move in a moment of their own.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from razz_trainer.rules.events import Acted, Move, Settled, StreetDealt
from razz_trainer.rules.hand import Hand, Phase
from razz_trainer.rules.opening import Opening
from razz_trainer.rules.stakes import Street
from razz_trainer.rules.steps import Deal, DealCommunity, Play, Show, Step


@dataclass(frozen=True, slots=True)
class Moment:
    """One action, the deal of a whole street, or a hand that is shown or mucked."""

    before: Hand
    after: Hand

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.after.steps[len(self.before.steps) :]

    @property
    def is_deal(self) -> bool:
        return isinstance(self.after.steps[-1], Deal | DealCommunity)

    @property
    def street(self) -> Street:
        """The last street that has been dealt."""
        dealt = (each.street for each in self.after.events if isinstance(each, StreetDealt))
        return max(dealt, default=Street.THIRD)

    @property
    def acted(self) -> Acted | None:
        """What a player did, if this moment is an action."""
        is_action = self.steps and isinstance(self.steps[-1], Play)
        return self.after.actions[-1] if is_action else None

    @property
    def opening(self) -> Opening | None:
        """The ruling on who acts first, if this is the first action of its street."""
        betting = self.before.round
        return betting.openings[0] if betting and betting.openings and self.acted else None

    @property
    def ends_round(self) -> bool:
        """Whether this is the last action of a round of betting."""
        betting = self.before.phase is Phase.BETTING and self.after.phase is not Phase.BETTING
        return betting and self.acted is not None

    @property
    def chips_wait(self) -> bool:
        """Whether bets are still to be collected, or pots to be paid."""
        won = self.before.phase is not Phase.OVER and self.after.phase is Phase.OVER
        return won or self.ends_round

    @property
    def table(self) -> Hand:
        """The hand as it lies before the dealer moves any chips."""
        if self.ends_round and (acted := self.acted):
            seat = self.before.seats[acted.seat].paying(acted.paid, acted.total)
            seat = seat._replace(folded=acted.move is Move.FOLD)
            return self.before.with_seat(acted.seat, seat).noting(acted)._replace(round=None)
        return unpaid(self.after) if self.chips_wait else self.after

    def with_chips_moved(self) -> "Moment":
        """The moment that follows this one, in which the dealer only collects or pays."""
        return Moment(self.after, self.after)


def moments_of(states: Iterable[Hand], *, showdown_as_one: bool = False) -> Iterator[Moment]:
    """`states` holds a hand before each step, and after the last. None is read ahead."""
    later = iter(states)
    before = previous = next(later)
    for hand in later:
        step, news = hand.steps[-1], hand.events[len(previous.events) :]
        if isinstance(step, Deal | DealCommunity):
            complete = any(isinstance(event, StreetDealt) for event in news)
        elif showdown_as_one and isinstance(step, Show):
            complete = hand.phase is not Phase.SHOWDOWN
        else:
            complete = bool(news)  # a record may show the same cards twice
        if complete:
            yield Moment(before, hand)
            before = hand
        previous = hand


def unpaid(hand: Hand) -> Hand:
    """A finished hand with its pots still in the middle. Any other hand is given back as it is."""
    if hand.phase is not Phase.OVER:
        return hand
    return hand._replace(
        phase=Phase.SHOWDOWN,
        seats=tuple(seat._replace(won=0) for seat in hand.seats),
        awards=(),
        events=tuple(event for event in hand.events if not isinstance(event, Settled)),
    )
