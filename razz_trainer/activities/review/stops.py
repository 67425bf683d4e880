"""The moments of a recorded hand that the replayer stops at, and what a seat sees of them."""

from collections.abc import Sequence
from dataclasses import replace

from razz_trainer.history.replay import Replay
from razz_trainer.history.timeline import cards_known
from razz_trainer.rules.events import Event
from razz_trainer.rules.hand import Hand, Phase
from razz_trainer.rules.play.moments import Moment, moments_of
from razz_trainer.rules.seat_view import SeatView, view_of


class Stop(Moment):
    """A moment that the replayer stops at."""

    @property
    def hand(self) -> Hand:
        return self.before if self.ends_round else self.after

    @property
    def events(self) -> tuple[Event, ...]:
        return self.table.events

    def view(self, result: Replay, seat: int, revealed: bool) -> SeatView:
        view = view_of(self.table, seat)
        seats = list(view.seats)
        for number, each in enumerate(seats):
            if revealed or number == seat:
                each = each._replace(cards=cards_known(result, number, len(each.cards)))
            seats[number] = each._replace(won=result.won[number] if each.won else 0)
        return replace(view, seats=tuple(seats))


def stops_of(states: Sequence[Hand]) -> list[Stop]:
    """The replayer's stops. Chips move with the next stop, and the last shows the pots paid."""
    every = list(moments_of(states))
    stops = [each for each in every if each.ends_round or each.after.phase is not Phase.OVER]
    if every and every[-1].after.phase is Phase.OVER:
        stops.append(every[-1].with_chips_moved())
    return [Stop(each.before, each.after) for each in stops]
