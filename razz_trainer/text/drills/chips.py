"""Sentences that the drills about chips share."""

from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import House
from razz_trainer.rules.stakes import Stakes
from razz_trainer.text.amounts import amount_label, stakes_label
from razz_trainer.text.language import _
from razz_trainer.text.names import house_name

Sums = tuple[tuple[str, str], ...]


def priced(text: str, stakes: Stakes, **amounts: int) -> str:
    """Fill in a sentence's amounts."""
    return text.format(**labelled(stakes, **amounts))


def labelled(stakes: Stakes, **amounts: int) -> dict[str, str]:
    return {name: amount_label(chips, stakes.decimals) for name, chips in amounts.items()}


def house_rules(house: House) -> str:
    return _("{house} rules").format(house=house_name(house.name))


def stakes_and_house(hand: Hand) -> str:
    return f"{stakes_label(hand.stakes)} · {house_rules(hand.house)}"


def pot_label(amount: int, stakes: Stakes) -> str:
    return priced(_("Pot {amount}"), stakes, amount=amount)


def why_not_amount(typed: int, stakes: Stakes) -> str:
    return priced(_("Why not {amount}?"), stakes, amount=typed)


def why_not_choice(label: str) -> str:
    return _("Why not “{choice}”?").format(choice=label)


def off_by(typed: int, right: int, stakes: Stakes) -> str:
    text = _("That is {gap} too much.") if typed > right else _("That is {gap} too little.")
    return priced(text, stakes, gap=abs(typed - right))


def has_folded(seat: int) -> str:
    return _("Seat {number} has folded, and is out of the hand.").format(number=seat + 1)


def slip_of_the_count() -> str:
    return _("A slip in the arithmetic")
