"""The sentences that drills of several groups share."""

from razz_trainer.rules.stakes import Street
from razz_trainer.text.language import _
from razz_trainer.text.names import house_name, street_name


def situation(street: Street, house: str) -> str:
    return _("{street} · {house} rules").format(street=street_name(street), house=house_name(house))


def player_state(folded: bool, all_in: bool) -> str:
    return _("Folded") if folded else _("All-in") if all_in else ""


def every_winner() -> str:
    return _("Click every winner, or press their numbers. Then press Enter.")


def ordinal(number: int) -> str:
    """`1st` for 0."""
    return (
        _("1st"), _("2nd"), _("3rd"), _("4th"), _("5th"), _("6th"), _("7th"), _("8th"),
    )[number]  # fmt: skip
