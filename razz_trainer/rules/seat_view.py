"""A hand as one seat sees it. It cannot hold another seat's down cards until they are shown."""

from collections import Counter
from dataclasses import dataclass

from razz_trainer.rules.cards import Card, Cards, known
from razz_trainer.rules.events import Acted
from razz_trainer.rules.hand import Hand, Phase, Seat, is_down
from razz_trainer.rules.house import House
from razz_trainer.rules.play.betting import Options, options
from razz_trainer.rules.pots import Award, Pot
from razz_trainer.rules.stakes import Stakes, Street

# In place of a seat: the view of someone who holds no cards.
DEALER = -1


@dataclass(frozen=True, slots=True)
class SeatView:
    seat: int
    stakes: Stakes
    house: House
    street: Street
    phase: Phase
    seats: tuple[Seat, ...]  # a card that this seat cannot see is None; folded boards stay
    community: tuple[Card, ...]
    actions: tuple[Acted, ...]
    to_act: int | None
    options: Options | None  # only on this seat's turn
    pots: tuple[Pot, ...]  # without this street's bets
    awards: tuple[Award, ...]

    @property
    def me(self) -> Seat:
        return self.seats[self.seat]

    @property
    def my_cards(self) -> tuple[Card, ...]:
        return known(self.me.cards) + (() if self.me.folded else self.community)

    @property
    def opponents(self) -> list[int]:
        """Those still in the hand, clockwise from this seat."""
        count = len(self.seats)
        others = [(self.seat + step) % count for step in range(1, count)]
        return [seat for seat in others if self.seats[seat].live]

    @property
    def pot(self) -> int:
        """All that has been put in, this street's bets included."""
        return sum(seat.put_in for seat in self.seats)

    @property
    def ranks_seen(self) -> Counter[int]:
        """How many cards of each rank this seat has seen: its own, and all that came face up."""
        cards = [card for seat in self.seats for card in seat.cards if card] + [*self.community]
        return Counter(card.rank for card in cards)


def view_of(hand: Hand, seat: int) -> SeatView:
    seats = tuple(
        other if number == seat or other.shown else other._replace(cards=_up_only(other.cards))
        for number, other in enumerate(hand.seats)
    )
    return SeatView(
        seat=seat,
        stakes=hand.stakes,
        house=hand.house,
        street=hand.street,
        phase=hand.phase,
        seats=seats,
        community=known(hand.community),
        actions=tuple(hand.actions),
        to_act=hand.to_act,
        options=options(hand) if hand.to_act == seat else None,
        pots=hand.pots,
        awards=hand.awards,
    )


def _up_only(cards: Cards) -> Cards:
    return tuple([None if is_down(place) else card for place, card in enumerate(cards)])
