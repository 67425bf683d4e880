"""What a dealer says as a hand goes by."""

from collections.abc import Iterable, Sequence

from razz_trainer.drills.core.words import seat_numbers
from razz_trainer.rules.cards import Cards
from razz_trainer.rules.events import Acted
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.opening import Opening
from razz_trainer.rules.pots import Award
from razz_trainer.rules.stakes import Stakes, Street
from razz_trainer.text.amounts import amount_label, stakes_label
from razz_trainer.text.cards import capitalised, card_name, cards_label, low_name
from razz_trainer.text.language import _, ngettext
from razz_trainer.text.names import house_name, pot_name, seat_name, street_name
from razz_trainer.text.narration import Narrator
from razz_trainer.text.rulings import board_label


def game(stakes: Stakes, house: str) -> str:
    return _("{stakes} · {house} rules").format(
        stakes=stakes_label(stakes), house=house_name(house)
    )


def dealing(street: Street, players: int) -> str:
    if street is Street.THIRD:
        return _("Cards are in the air: two down, one up")
    if street is Street.SEVENTH:
        text = ngettext(
            "Last card, face down: {count} player", "Last card, face down: {count} players", players
        )
    else:
        text = ngettext("{street}: {count} player", "{street}: {count} players", players)
    return text.format(street=street_name(street), count=players)


def action(hand: Hand, acted: Acted) -> str:
    names = [seat_name(seat) for seat in range(len(hand.seats))]
    return next(Narrator(names, hand.stakes).lines(acted)).text


def seats_and_cards(heading: str, held: Iterable[tuple[int, Cards]]) -> str:
    """`Fourth street · 1: J♣ · 4: A♣`, short enough for one line above the table."""
    return " · ".join((heading, *(f"{seat + 1}: {cards_label(cards)}" for seat, cards in held)))


def opening(ruling: Opening, stakes: Stakes) -> str:
    if ruling.street is Street.THIRD:
        text = _("{card} is high: bring it in for {amount}.")
        amount = amount_label(stakes.bring_in, stakes.decimals)
        return capitalised(text.format(card=card_name(ruling.board[0]), amount=amount))
    if ruling.holder == ruling.seat:
        text = _("{board} is low. Seat {number}, check or bet {amount}.")
    else:
        text = _("{board} is low, and all-in. Seat {number}, check or bet {amount}.")
    return text.format(
        board=board_label(ruling),
        number=ruling.seat + 1,
        amount=amount_label(stakes.bet(ruling.street), stakes.decimals),
    )


def _payment(award: Award, pots: int, decimals: int) -> str:
    if len(award.winners) > 1:
        text = _("Seats {numbers} split {amount}")
    else:
        text = _("Seat {numbers} takes {amount}")
    text = text.format(
        numbers=seat_numbers(award.winners),
        amount=amount_label(award.pot.amount, decimals),
    )
    if pots == 1:
        return text
    return _("{pot}: {result}").format(pot=pot_name(award.number, pots), result=text)


def payments(awards: Sequence[Award], decimals: int) -> str:
    return " · ".join(_payment(award, len(awards), decimals) for award in reversed(awards))


def winner(award: Award, pots: int, decimals: int) -> str:
    assert award.low
    return f"{capitalised(low_name(award.low))}. {_payment(award, pots, decimals)}."
