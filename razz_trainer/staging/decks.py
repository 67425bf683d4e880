"""Decks that deal the cards that a staged hand needs."""

from collections.abc import Callable, Collection, Sequence
from random import Random

from razz_trainer.rules.cards import DECK, Card
from razz_trainer.rules.lows import MOST_CARDS
from razz_trainer.rules.play.dealer import place_in_deck, shuffled
from razz_trainer.rules.stakes import Street
from razz_trainer.staging.search import MOST_SHUFFLES, NoQuestion

Deck = tuple[Card, ...]
Hands = Sequence[tuple[Card, ...]]  # each seat's cards, in the order dealt


def cards_to_come(deck: Sequence[Card], seats: int, street: int) -> Hands:
    """What each seat will hold on that street, if it stays."""
    return [
        tuple(deck[place_in_deck(seat, number, seats)] for number in range(street))
        for seat in range(seats)
    ]


def shuffled_until(fits: Callable[[Hands], bool], seats: int, street: Street, rng: Random) -> Deck:
    """Shuffle until the hands on `street` satisfy `fits`. Raises `NoQuestion` if none do."""
    for _attempt in range(MOST_SHUFFLES):
        deck = shuffled(rng)
        if fits(cards_to_come(deck, seats, street)):
            return tuple(deck)
    raise NoQuestion


def stacked_deck(hands: Sequence[Sequence[Card | None]], rest: Sequence[Card] = ()) -> Deck:
    """A deck that deals each seat these cards. `rest` fills the other places, in its order."""
    placed = {
        place_in_deck(seat, number, len(hands)): card
        for seat, cards in enumerate(hands)
        for number, card in enumerate(cards)
        if card
    }
    # With eight seats, the last cards have no place of their own.
    loose = iter([*rest, *(card for place, card in placed.items() if place >= len(DECK))])
    return tuple(placed.get(place) or next(loose) for place in range(len(placed) + len(rest)))


class DeckStacker:
    """Draws cards of the wanted ranks for some places of a deal, and leaves the rest to chance."""

    def __init__(self, seats: int, rng: Random) -> None:
        self.seats, self.rng = seats, rng
        self._loose = shuffled(rng)
        self._hands: list[list[Card | None]] = [[None] * MOST_CARDS for _seat in range(seats)]

    def give(self, seat: int, number: int, ranks: Collection[int], may_pair: bool = False) -> Card:
        """Give a seat a card of one of `ranks` as its card `number`, counting from 0.

        It pairs none of the seat's cards, unless `may_pair` is set.
        """
        held = () if may_pair else {card.rank for card in self._hands[seat] if card}
        card = next(card for card in self._loose if card.rank in ranks and card.rank not in held)
        self._loose.remove(card)
        # What lay before it did not fit, and would otherwise be favoured in the next choice.
        self.rng.shuffle(self._loose)
        self._hands[seat][number] = card
        return card

    def deck(self) -> Deck:
        return stacked_deck(self._hands, self._loose)
