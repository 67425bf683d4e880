"""The cards on a table, without chips or turns."""

from dataclasses import dataclass

from razz_trainer.rules.cards import Card, Cards, known
from razz_trainer.rules.hand import BOARD, Hand, is_down
from razz_trainer.rules.seat_view import DEALER, view_of
from razz_trainer.rules.stakes import Street


@dataclass(frozen=True, slots=True)
class Player:
    cards: Cards  # in the order dealt; None is a card that is not seen
    folded: bool = False
    all_in: bool = False

    @property
    def up(self) -> tuple[Card, ...]:
        return known(self.cards[BOARD])

    @property
    def down(self) -> tuple[Card, ...]:
        return known(tuple(card for place, card in enumerate(self.cards) if is_down(place)))


@dataclass(frozen=True, slots=True)
class Position:
    street: Street
    players: tuple[Player, ...]
    community: Card | None = None

    @property
    def live(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.folded]

    @property
    def with_chips(self) -> list[int]:
        return [seat for seat in self.live if not self.players[seat].all_in]

    def cards_of(self, seat: int) -> tuple[Card, ...]:
        return known((*self.players[seat].cards, self.community))


def position_of(hand: Hand, you: int | None = None) -> Position:
    """The cards that this seat sees. Without a seat, those that the dealer sees."""
    view = view_of(hand, DEALER if you is None else you)
    players = tuple(Player(seat.cards, seat.folded, seat.all_in) for seat in view.seats)
    return Position(view.street, players, next(iter(view.community), None))
