"""The sentences that drills of several groups share."""

from collections.abc import Iterable

from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import House
from razz_trainer.rules.lows import Kind, Low, deciding_place
from razz_trainer.rules.stakes import Stakes, Street
from razz_trainer.text.amounts import amount_label, stakes_label
from razz_trainer.text.cards import listed, low_label, rank_label, ranks_label
from razz_trainer.text.language import _
from razz_trainer.text.names import house_name, street_name


def situation(street: Street, house: str) -> str:
    return _("{street} · {house} rules").format(street=street_name(street), house=house_name(house))


def every_winner() -> str:
    return _("Click every winner, or press their numbers. Then press Enter.")


def ordinal(number: int) -> str:
    """`1st` for 0."""
    return (
        _("1st"), _("2nd"), _("3rd"), _("4th"), _("5th"), _("6th"), _("7th"), _("8th"),
    )[number]  # fmt: skip


def seat_numbers(seats: Iterable[int]) -> str:
    """`1, 3 and 4`."""
    return listed([str(seat + 1) for seat in seats])


def priced(text: str, stakes: Stakes, **amounts: int) -> str:
    """Fill in a sentence's amounts."""
    return text.format(**labelled(stakes, **amounts))


def labelled(stakes: Stakes, **amounts: int) -> dict[str, str]:
    return {name: amount_label(chips, stakes.decimals) for name, chips in amounts.items()}


def house_rules(house: House) -> str:
    return _("{house} rules").format(house=house_name(house.name))


def stakes_and_house(hand: Hand) -> str:
    return f"{stakes_label(hand.stakes)} · {house_rules(hand.house)}"


def has_folded(seat: int) -> str:
    return _("Seat {number} has folded, and is out of the hand.").format(number=seat + 1)


def off_by(typed: int, right: int, stakes: Stakes) -> str:
    text = _("That is {gap} too much.") if typed > right else _("That is {gap} too little.")
    return priced(text, stakes, gap=abs(typed - right))


def why_not_amount(typed: int, stakes: Stakes) -> str:
    return priced(_("Why not {amount}?"), stakes, amount=typed)


def why_not_choice(label: str) -> str:
    return _("Why not “{choice}”?").format(choice=label)


def what_about_choice(label: str) -> str:
    return _("What about “{choice}”?").format(choice=label)


def why_not_answer(label: str) -> str:
    return _("Why not “{answer}”?").format(answer=label)


def why_not_seat(seat: int) -> str:
    return _("Why not seat {number}?").format(number=seat + 1)


def why_not_low(low: Low) -> str:
    return _("Why not {low}?").format(low=low_label(low))


def why_it_is_better(better: Low, worse: Low) -> str:
    place = deciding_place(better, worse)
    if place is None:
        if better.kind is Kind.NO_PAIR:
            text = _("Cards that all differ beat any pair, so {better} beats {worse}.")
        else:
            text = _(
                "One pair beats two pair. Then come three of a kind, a full house and four of a "
                "kind. So {better} beats {worse}."
            )
        return text.format(better=low_label(better), worse=low_label(worse))
    if better.kind is not Kind.NO_PAIR:
        text = (
            _("Both start {shared}, so the next card decides: {low} is lower than {high}.")
            if place
            else _(
                "Matching cards are compared first, and they decide: {low} is lower than {high}."
            )
        )
    else:
        text = (
            _("The highest card decides: {low} is lower than {high}."),
            _("Both start with {shared}, so the second card decides: {low} is lower than {high}."),
            _("Both start {shared}, so the third card decides: {low} is lower than {high}."),
            _("Both start {shared}, so the fourth card decides: {low} is lower than {high}."),
            _("Both start {shared}, so the fifth card decides: {low} is lower than {high}."),
        )[place]
    return text.format(
        shared=ranks_label(better.ranks[:place]),
        low=rank_label(better.ranks[place]),
        high=rank_label(worse.ranks[place]),
    )
