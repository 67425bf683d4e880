"""The steps of a hand, as a player, a dealer or a record gives them. Seats count from 0."""

from dataclasses import dataclass

from razz_trainer.rules.cards import Card, Cards


@dataclass(frozen=True, slots=True)
class Deal:
    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class DealCommunity:
    card: Card | None


@dataclass(frozen=True, slots=True)
class BringIn:
    seat: int


@dataclass(frozen=True, slots=True)
class Fold:
    seat: int


@dataclass(frozen=True, slots=True)
class CheckOrCall:
    seat: int


@dataclass(frozen=True, slots=True)
class WagerTo:
    """Complete, bet or raise, to this total for the street."""

    seat: int
    amount: int


@dataclass(frozen=True, slots=True)
class Show:
    seat: int
    cards: Cards = ()  # empty shows the cards as they were dealt


@dataclass(frozen=True, slots=True)
class Muck:
    seat: int


Play = BringIn | Fold | CheckOrCall | WagerTo
Step = Deal | DealCommunity | Play | Show | Muck
