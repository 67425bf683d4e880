"""Taking cards into a hand (rules 5 to 7)."""

from collections.abc import Container

from razz_trainer.rules.cards import Card, Cards, known
from razz_trainer.rules.events import Mucked, Shown, StreetBegan, StreetDealt
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import CARDROOM, ONLINE
from razz_trainer.rules.refusals import IllegalStep, Refusal, Why
from razz_trainer.rules.short_deck import DeckRuling, LastCard, rule_last_card
from razz_trainer.rules.stakes import Street
from razz_trainer.rules.steps import Deal


def waiting_for_cards(hand: Hand) -> list[int]:
    size = hand.street - len(hand.community)
    return [
        n
        for n, seat in enumerate(hand.seats)
        if len(seat.cards) < size and not (seat.folded or seat.mucked)
    ]


def all_dealt(hand: Hand) -> bool:
    """Whether every live seat has this street's cards. The last seat mostly settles it."""
    size = hand.street - len(hand.community)
    for seat in reversed(hand.seats):  # noqa: SIM110 - a generator takes twice as long
        if len(seat.cards) < size and seat.live:
            return False
    return True


def known_cards(hand: Hand) -> set[Card]:
    return {card for seat in hand.seats for card in seat.cards if card} | {*known(hand.community)}


def deck_ruling(hand: Hand, community: bool = False) -> DeckRuling:
    """How seventh street is dealt. For a record, the house that best allows what it did."""
    house = hand.house
    if house.lenient:
        house = CARDROOM if community else ONLINE
    dealt = sum(min(len(seat.cards), Street.SIXTH) for seat in hand.seats)
    return rule_last_card(house, dealt, len(hand.live))


def deal(hand: Hand, step: Deal) -> Hand:
    seat = hand.seats[step.seat]
    if not 0 < len(step.cards) <= hand.street - len(seat.cards):
        raise IllegalStep(Refusal(Why.TOO_MANY_CARDS, step.seat, hand.street))
    _refuse_dealt(hand, step.cards)
    if not _street_has_begun(hand):
        hand = _begin_street(hand, community=False)
    seats = hand.seats_with(step.seat, seat.with_cards(seat.cards + step.cards))
    return hand.moved_on(seats, steps=(step,))


def deal_community(hand: Hand, card: Card | None) -> Hand:
    if hand.street is not Street.SEVENTH or _street_has_begun(hand):
        raise IllegalStep(Refusal(Why.COMMUNITY_TOO_EARLY))
    _refuse_dealt(hand, (card,))
    return _begin_street(hand, community=True)._replace(community=(card,))


def refuse_duplicates(cards: Cards, taken: Container[object] = ()) -> None:
    for card in cards:
        if card and (card in taken or cards.count(card) > 1):
            raise IllegalStep(Refusal(Why.DUPLICATE_CARD, card=card))


def _refuse_dealt(hand: Hand, cards: Cards) -> None:
    # Every deal asks, and joining tuples is quicker than building `known_cards`.
    dealt = hand.community
    for seat in hand.seats:
        dealt += seat.cards
    refuse_duplicates(cards, dealt)


def _street_has_begun(hand: Hand) -> bool:
    """Asked only while dealing, when nothing but a show or a muck can follow the street's start."""
    for event in reversed(hand.events):
        if not isinstance(event, (Shown, Mucked)):
            return isinstance(event, (StreetBegan, DeckRuling))
    return False


def _begin_street(hand: Hand, community: bool) -> Hand:
    hand = hand.noting(StreetBegan(hand.street))
    if hand.street is not Street.SEVENTH:
        return hand
    ruling = deck_ruling(hand, community)
    if ruling.community != community:
        why = Why.COMMUNITY_NOT_NEEDED if community else Why.COMMUNITY_NEEDED
        raise IllegalStep(Refusal(why, deck=ruling))
    return hand if ruling.way is LastCard.AS_USUAL else hand.noting(ruling)


def street_dealt(hand: Hand) -> StreetDealt:
    if hand.street is Street.SEVENTH:
        return StreetDealt(hand.street, (), hand.community)
    return StreetDealt(hand.street, tuple([(n, hand.seats[n].cards[-1]) for n in hand.live]))
