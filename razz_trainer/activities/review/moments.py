"""A recorded hand, cut into the moments that a replayer steps through."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from razz_trainer.activities.play.paced_hand import with_last_action
from razz_trainer.history.replay import Replay
from razz_trainer.history.retelling import cards_known
from razz_trainer.rules.events import Acted, Event, StreetDealt
from razz_trainer.rules.hand import Hand, Phase
from razz_trainer.rules.seat_view import SeatView, view_of
from razz_trainer.rules.stakes import Street
from razz_trainer.rules.steps import Deal, DealCommunity


@dataclass(frozen=True, slots=True)
class Moment:
    hand: Hand
    street: Street  # the last one dealt
    closing: Acted | None = None  # the action that ends the street, with its bets still out

    @property
    def events(self) -> tuple[Event, ...]:
        return (*self.hand.events, self.closing) if self.closing else self.hand.events

    @property
    def is_deal(self) -> bool:
        """Whether nothing has happened since this street's cards came."""
        return isinstance(self.hand.steps[-1], Deal | DealCommunity) and not self.closing

    def view(self, result: Replay, seat: int, revealed: bool) -> SeatView:
        view = view_of(self.hand, seat)
        if self.closing:
            view = with_last_action(view, self.closing)
        seats = list(view.seats)
        for number, each in enumerate(seats):
            if revealed or number == seat:
                each = each._replace(cards=cards_known(result, number, len(each.cards)))
            seats[number] = each._replace(won=result.won[number] if each.won else 0)
        return replace(view, seats=tuple(seats))


def moments_of(states: Sequence[Hand]) -> list[Moment]:
    moments: list[Moment] = []
    street = Street.THIRD
    for before, after in pairwise(states):
        news = after.events[len(before.events) :]
        if isinstance(after.steps[-1], Deal | DealCommunity):
            dealt = [event for event in news if isinstance(event, StreetDealt)]
            if not dealt:
                continue
            street = dealt[0].street
        elif before.phase is Phase.BETTING and after.phase is not Phase.BETTING:
            moments.append(Moment(before, street, after.actions[-1]))
            if after.phase is not Phase.OVER:
                continue
        elif before.events == after.events:
            continue  # cards that were shown twice
        if moments and moments[-1].hand.phase is Phase.OVER:
            moments.pop()  # cards that were shown after the pot was paid
        moments.append(Moment(after, street))
    return moments
