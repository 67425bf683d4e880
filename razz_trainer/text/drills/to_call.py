"""The sentences of the to-call drill."""

from collections.abc import Collection
from typing import NamedTuple

from razz_trainer.rules.stakes import Stakes
from razz_trainer.text.drills.chips import Sums, labelled, off_by, slip_of_the_count, why_not_amount
from razz_trainer.text.language import _


class CallPrice(NamedTuple):
    stakes: Stakes
    level: int  # the bet to match
    own: int  # the caller's, on this street
    paid: int

    @property
    def owed(self) -> int:
        return self.level - self.own

    @property
    def labels(self) -> dict[str, str]:
        amounts = {"level": self.level, "own": self.own, "amount": self.paid, "owed": self.owed}
        return labelled(self.stakes, ante=self.stakes.ante, **amounts)


def title() -> str:
    return _("The amount to call")


def summary() -> str:
    return _("Work out what it costs to stay in, after raises and all-ins.")


def level_summary(level: int) -> str:
    return (_("Nothing in yet"), _("Chips already in"), _("Traps only, with all-ins"))[level - 1]


def trap_title(trap: str) -> str:
    return {
        "already-in": _("Chips already in"),
        "completion": _("After a completion"),
        "short-stack": _("Too few chips to call"),
        "all-in": _("Behind an all-in"),
        "short-bring-in": _("A short bring-in"),
    }[trap]


def misconception_title(misconception: str) -> str:
    return {
        "stack-ignored": _("Calling more than the stack"),
        "short-matched": _("Matching only a short all-in"),
        "own-bet-forgotten": _("Forgetting the chips already in"),
        "bring-in-added": _("Adding the bring-in to the bet"),
        "ante-counted": _("Counting the ante toward a call"),
        "one-bet": _("Taking every call for one bet"),
        "miscount": slip_of_the_count(),
    }[misconception]


def prompt() -> str:
    return _("How much must you add to call?")


def headline(price: CallPrice, all_in: bool) -> str:
    text = _("You call all-in for {amount}.") if all_in else _("You add {amount} to call.")
    return text.format(**price.labels)


def rule(price: CallPrice, traps: Collection[str]) -> str:
    if "short-stack" in traps:
        return _("A player who cannot cover the bet may call with all that they have.")
    if "short-bring-in" in traps:
        return _("After an all-in for less than the bring-in, a call still costs all of it.")
    if price.own:
        return _("A call matches the highest bet, less what you have put in on this street.")
    return _("A call matches the highest bet on this street.")


def sums(price: CallPrice) -> Sums:
    labels = price.labels
    rows = [(_("The bet to match"), labels["level"])]
    if price.own:
        rows.append((_("You have in"), f"−{labels['own']}"))
    if price.paid < price.owed:
        rows += (_("A full call"), labels["owed"]), (_("All that you have"), labels["amount"])
        return tuple(rows)
    return (*rows, (_("To call"), labels["amount"])) if price.own else ()


def says(price: CallPrice) -> str:
    text = _("All-in for {amount}.") if price.paid < price.owed else _("{amount} to call.")
    return text.format(**price.labels)


def mistake(slip: str, typed: int, price: CallPrice) -> tuple[str, str]:
    text = {
        "stack-ignored": _("A full call would be {owed}, but you have only {amount} left."),
        "short-matched": _(
            "That would match only the all-in. A short all-in does not lower the bet of {level}."
        ),
        "own-bet-forgotten": _("That is the whole bet. You already have {own} of it in."),
        "bring-in-added": _("The bring-in is part of the bet of {level}, and not on top of it."),
        "ante-counted": _("Your ante of {ante} belongs to the pot. It counts toward no bet."),
        "one-bet": _("That is one bet at this limit. But the bet to match is {level}."),
        "miscount": " ".join(
            (
                off_by(typed, price.paid, price.stakes),
                _("The bet to match is {level}, and you have {own} in."),
            )
        ),
    }[slip]
    return why_not_amount(typed, price.stakes), text.format(**price.labels)
