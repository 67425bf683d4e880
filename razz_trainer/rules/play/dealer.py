"""The dealer's steps in a live game. The deck lives here, outside the hand."""

from collections.abc import Callable, Sequence
from random import Random

from razz_trainer.rules.cards import DECK, Card
from razz_trainer.rules.hand import Hand, Phase
from razz_trainer.rules.play.dealing import deck_ruling, known_cards, waiting_for_cards
from razz_trainer.rules.play.engine import apply
from razz_trainer.rules.stakes import Street
from razz_trainer.rules.steps import Deal, DealCommunity, Play, Show, Step


def shuffled(rng: Random) -> list[Card]:
    return rng.sample(DECK, len(DECK))


def place_in_deck(seat: int, card_number: int, seats: int) -> int:
    """Where a seat's first, second... card lies, counting from 0.

    A seat gets the same cards whoever folds, so that a deal can be played again from other
    seats. Burns are never seen, so they change only the count that `short_deck` rules on.
    """
    return card_number * seats + seat


def dealer_step(hand: Hand, deck: Sequence[Card]) -> Step | None:
    """What happens next without anyone's decision, if anything. Every hand is shown down."""
    if hand.phase in (Phase.BETTING, Phase.OVER):
        return None
    for seat in hand.show_order:
        if hand.seats[seat].live and not hand.seats[seat].shown:
            return Show(seat, hand.seats[seat].cards)
    seat, count = waiting_for_cards(hand)[0], len(hand.seats)
    if hand.street is Street.SEVENTH:
        if deck_ruling(hand).community:
            return DealCommunity(_first_undealt(hand, deck))
        if count * Street.SEVENTH > len(deck):
            return Deal(seat, (_first_undealt(hand, deck),))
    numbers = range(len(hand.seats[seat].cards), hand.street)
    return Deal(seat, tuple(deck[place_in_deck(seat, number, count)] for number in numbers))


def _first_undealt(hand: Hand, deck: Sequence[Card]) -> Card:
    taken = known_cards(hand)
    return next(card for card in deck if card not in taken)


def play_out(hand: Hand, deck: Sequence[Card], decide: Callable[[Hand], Play]) -> Hand:
    """Run a hand to its end, asking `decide` whenever a player is to act."""
    while hand.phase is not Phase.OVER:
        hand = apply(hand, dealer_step(hand, deck) or decide(hand))
    return hand
