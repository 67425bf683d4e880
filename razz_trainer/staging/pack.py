"""One deck, from which a question takes the cards that it needs."""

from collections.abc import Collection, Iterable
from random import Random

from razz_trainer.rules.cards import DECK, RANKS, Card, Suit
from razz_trainer.staging.search import FailedDraft


class Pack:
    """Gives cards at random among those that fit. Raises `FailedDraft` if none is left."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self._left = list(DECK)

    def take(self, ranks: Collection[int] = RANKS, suit: Suit | None = None) -> Card:
        fitting = [card for card in self._left if card.rank in ranks and suit in (None, card.suit)]
        if not fitting:
            raise FailedDraft
        card = self.rng.choice(fitting)
        self._left.remove(card)
        return card

    def take_each(self, ranks: Iterable[int], suit: Suit | None = None) -> list[Card]:
        return [self.take((rank,), suit) for rank in ranks]

    def put_back(self, cards: Iterable[Card]) -> None:
        self._left.extend(cards)
