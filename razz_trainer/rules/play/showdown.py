"""Showing, mucking and paying out (rules 21 to 23)."""

from razz_trainer.rules.cards import Cards, known
from razz_trainer.rules.events import Mucked, Settled, Shown, ShowOrder, ShowsFirst
from razz_trainer.rules.hand import Hand, Phase
from razz_trainer.rules.lows import MOST_CARDS, Low, best_low, lowest
from razz_trainer.rules.play.dealing import known_cards, refuse_duplicates
from razz_trainer.rules.pots import Award, Pot, award_pot
from razz_trainer.rules.refusals import IllegalStep, Refusal, Why
from razz_trainer.rules.stakes import Street
from razz_trainer.rules.steps import Show


def rule_show_order(hand: Hand) -> ShowOrder:
    """Rule on the order in which hands are shown (rule 22)."""
    contenders = [number for number, seat in enumerate(hand.seats) if not seat.folded]
    wagerer = hand.round.last_wagerer if hand.round and hand.street is Street.SEVENTH else None
    if wagerer is not None:
        first, why = wagerer, ShowsFirst.LAST_WAGER
    elif hand.house.best_board_shows_first:
        boards = {seat: best_low(known(hand.seats[seat].board)) for seat in hand.live}
        first, why = lowest(boards)[0], ShowsFirst.BEST_BOARD
    else:
        first, why = contenders[0], ShowsFirst.LOWEST_SEAT
    at_stake = hand.at_stake
    order = sorted(contenders, key=lambda seat: (-at_stake[seat], seat < first))
    return ShowOrder(tuple(order), why if order[0] == first else ShowsFirst.SIDE_POT)


def final_low(hand: Hand, seat: int) -> Low | None:
    """A seat's low, once all its seven cards are out and known."""
    cards = known(hand.cards_of(seat))
    return best_low(cards) if len(cards) == MOST_CARDS else None


def yet_to_show(hand: Hand) -> list[int]:
    return [
        seat
        for seat in hand.show_order
        if hand.seats[seat].live and not (hand.seats[seat].shown and final_low(hand, seat))
    ]


def show(hand: Hand, step: Show) -> Hand:
    """Turn a hand up. A record may show cards in any order, and more than once."""
    seat = hand.seats[step.seat]
    if seat.live and seat.stack and hand.phase in (Phase.DEALING, Phase.BETTING):
        _require_betting_closed(hand)
    cards = _with_cards_filled_in(hand, step)
    if seat.shown and cards == seat.cards:
        return hand
    hand = hand.with_seat(step.seat, seat._replace(cards=cards, shown=True))
    return hand.noting(Shown(step.seat, cards, final_low(hand, step.seat)))


def _with_cards_filled_in(hand: Hand, step: Show) -> Cards:
    refuse_duplicates(step.cards)
    cards = list(hand.seats[step.seat].cards)
    news = [card for card in known(step.cards) if card not in hand.cards_of(step.seat)]
    taken = known_cards(hand)
    for card in news:
        if None not in cards:
            raise IllegalStep(Refusal(Why.NOT_THEIR_CARD, step.seat, card=card))
        refuse_duplicates((card,), taken)
        place = step.cards.index(card)
        in_dealt_order = place < len(cards) and cards[place] is None
        cards[place if in_dealt_order else cards.index(None)] = card
    return tuple(cards)


def muck(hand: Hand, number: int) -> Hand:
    seat = hand.seats[number]
    # Cards that lie face up speak for themselves, and a pot that is paid stays paid.
    if hand.phase is Phase.OVER or not seat.live or (seat.shown and None not in seat.cards):
        return hand
    if hand.phase is not Phase.SHOWDOWN:
        _require_betting_closed(hand)
    hand = hand.with_seat(number, seat._replace(mucked=True))
    return hand._replace(mucks=(*hand.mucks, number)).noting(Mucked(number))


def _require_betting_closed(hand: Hand) -> None:
    dealt = all(len(hand.seats[seat].cards) >= Street.THIRD for seat in hand.live)
    if not (dealt and hand.betting_closed):
        raise IllegalStep(Refusal(Why.SHOWDOWN_TOO_EARLY))


def settle(hand: Hand) -> Hand:
    return pay(hand, tuple(award_of(hand, number, pot) for number, pot in enumerate(hand.pots)))


def pay(hand: Hand, awards: tuple[Award, ...]) -> Hand:
    won = [0] * len(hand.seats)
    for award in awards:
        for winner, share in zip(award.winners, award.shares, strict=True):
            won[winner] += share
    return hand._replace(
        phase=Phase.OVER,
        seats=tuple(seat._replace(won=chips) for seat, chips in zip(hand.seats, won, strict=True)),
        awards=awards,
        events=(*hand.events, Settled(awards, showdown=bool(hand.show_order))),
    )


def award_of(hand: Hand, number: int, pot: Pot) -> Award:
    claims = [seat for seat in pot.eligible if hand.seats[seat].live]
    if len(claims) > 1:
        hands = {seat: known(hand.cards_of(seat)) for seat in claims}
        return award_pot(number, pot, hands, hand.house)
    # Whoever was left alone in a side pot had won it before they mucked.
    winner = claims[0] if claims else max(pot.eligible, key=hand.mucks.index)
    return Award(number, pot, (winner,), (pot.amount,))
