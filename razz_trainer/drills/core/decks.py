"""A look into a shuffled deck, to pass over those that cannot hold a trap before playing them."""

from collections.abc import Collection, Sequence
from random import Random

from razz_trainer.drills.core.question import Player, Position
from razz_trainer.rules.cards import Card
from razz_trainer.rules.lows import LOW_SIZE, Kind, Low, best_low, deciding_place
from razz_trainer.rules.play.dealer import place_in_deck
from razz_trainer.rules.stakes import Stakes, Street

_THIRD_CARD = 2
_DEEP = range(30, 61)  # big bets


def cards_to_come(deck: Sequence[Card], seats: int, street: Street) -> list[tuple[Card, ...]]:
    return [
        tuple(deck[place_in_deck(seat, number, seats)] for number in range(street))
        for seat in range(seats)
    ]


def position_to_come(
    deck: Sequence[Card], seats: int, street: Street, staying: Collection[int]
) -> Position:
    hands = enumerate(cards_to_come(deck, seats, street))
    return Position(street, tuple(Player(cards, seat not in staying) for seat, cards in hands))


def is_close(hands: Collection[Sequence[Card]]) -> bool:
    """Whether the best two lows are equal, or part only after their second cards."""
    best, second, *_ = sorted(map(best_low, hands))
    return best == second or _shared_cards(best, second) in range(_THIRD_CARD, LOW_SIZE)


def _shared_cards(best: Low, second: Low) -> int | None:
    return deciding_place(best, second) if best.kind is Kind.NO_PAIR else None


def deep_stacks(rng: Random, stakes: Stakes, seats: int) -> list[int]:
    return [rng.choice(_DEEP) * stakes.big_bet for _ in range(seats)]
