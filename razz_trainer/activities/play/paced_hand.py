"""A live hand, cut into the moments that a person would watch.

The engine collects the bets on the last call, and pays on the last show. At a table those are
separate moments, so the view lags the hand by one beat there.
"""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto

from razz_trainer.activities.play.set_deals import SetDeal
from razz_trainer.rules.events import Acted, Event, Move, StreetDealt
from razz_trainer.rules.hand import Hand, Phase
from razz_trainer.rules.play.dealer import dealer_step
from razz_trainer.rules.play.engine import apply
from razz_trainer.rules.play.intent import Intent, play_for
from razz_trainer.rules.seat_view import SeatView, view_of
from razz_trainer.rules.steps import Play, Show


class Upcoming(Enum):
    """What comes next."""

    DEAL = auto()
    PLAY = auto()  # by a bot, or by a set deal's script
    USER = auto()
    CHIPS = auto()
    SHOW = auto()
    OVER = auto()


class PacedHand:
    def __init__(
        self,
        hand: Hand,
        deal: SetDeal,
        user: int,
        ask_bot: Callable[[Hand, int], Play],
        on_over: Callable[[Hand], None],
    ) -> None:
        self.hand = hand
        self._deal, self._user = deal, user
        self._ask_bot, self._on_over = ask_bot, on_over
        self._held: tuple[SeatView, tuple[Event, ...]] | None = None

    @property
    def view(self) -> SeatView:
        if self._held:
            return self._held[0]
        view = view_of(self.hand, self._user)
        return view if self.beat is Upcoming.USER else replace(view, options=None)

    @property
    def events(self) -> tuple[Event, ...]:
        return self._held[1] if self._held else self.hand.events

    @property
    def beat(self) -> Upcoming:
        if self._held:
            return Upcoming.CHIPS
        if self.hand.phase is Phase.OVER:
            return Upcoming.OVER
        if self.hand.phase is Phase.BETTING:
            scripted = self._deal.script(self.hand) is not None
            return (
                Upcoming.USER if self.hand.to_act == self._user and not scripted else Upcoming.PLAY
            )
        return (
            Upcoming.SHOW
            if isinstance(dealer_step(self.hand, self._deal.deck), Show)
            else Upcoming.DEAL
        )

    @property
    def bot_to_act(self) -> int | None:
        unscripted = self.beat is Upcoming.PLAY and self._deal.script(self.hand) is None
        return self.hand.to_act if unscripted else None

    def play_out(self) -> None:
        """To the end, with the user checking or folding."""
        while self.beat is not Upcoming.OVER:
            if allowed := self.view.options:
                self.play(play_for(Intent.FOLD, allowed))
            else:
                self.advance()

    def advance(self) -> None:
        match self.beat:
            case Upcoming.CHIPS:
                self._held = None
            case Upcoming.PLAY if (seat := self.hand.to_act) is not None:
                self.play(self._deal.script(self.hand) or self._ask_bot(self.hand, seat))
            case Upcoming.SHOW:
                self._dealer_acts()
            case Upcoming.DEAL:
                told = len(self.hand.events)
                while not any(isinstance(e, StreetDealt) for e in self.hand.events[told:]):
                    self._dealer_acts()

    def play(self, step: Play) -> None:
        before = self.hand
        self._become(apply(before, step))
        if self.hand.phase is not Phase.BETTING:
            acted = self.hand.actions[-1]
            view = with_last_action(view_of(before, self._user), acted)
            self._held = view, (*before.events, acted)

    def _dealer_acts(self) -> None:
        step = dealer_step(self.hand, self._deal.deck)
        assert step is not None
        self._become(apply(self.hand, step))
        if self.hand.phase is Phase.OVER:
            view = view_of(self.hand, self._user)
            unpaid = tuple(seat._replace(won=0) for seat in view.seats)
            view = replace(view, phase=Phase.SHOWDOWN, seats=unpaid, awards=())
            self._held = view, self.hand.events[:-1]

    def _become(self, hand: Hand) -> None:
        self.hand = hand
        if hand.phase is Phase.OVER:
            self._on_over(hand)


def with_last_action(view: SeatView, acted: Acted) -> SeatView:
    seats = list(view.seats)
    seat = seats[acted.seat]
    seats[acted.seat] = seat._replace(
        stack=seat.stack - acted.paid,
        put_in=seat.put_in + acted.paid,
        bet=acted.total,
        folded=acted.move is Move.FOLD,
    )
    actions = (*view.actions, acted)
    return replace(view, seats=tuple(seats), actions=actions, to_act=None, options=None)
