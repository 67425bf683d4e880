"""The sentences of the count-pot drill."""

from collections import Counter
from collections.abc import Mapping, Sequence

from razz_trainer.rules.hand import Hand
from razz_trainer.rules.stakes import Street
from razz_trainer.text.amounts import amount_label
from razz_trainer.text.drills.chips import Sums, off_by, priced, slip_of_the_count, why_not_amount
from razz_trainer.text.language import _
from razz_trainer.text.names import street_name


def title() -> str:
    return _("Count the pot")


def summary() -> str:
    return _("Add up the antes and the bets of a hand, street by street.")


def level_summary(level: int) -> str:
    return (_("Antes, bets and calls"), _("Raises and folds"), _("Traps only, with cents"))[
        level - 1
    ]


def trap_title(trap: str) -> str:
    return {
        "completion": _("After a completion"),
        "dead-money": _("Chips of folded seats"),
        "raise": _("Raises to a total"),
        "returned": _("An unmatched bet"),
        "cents": _("Stakes with cents"),
    }[trap]


def misconception_title(misconception: str) -> str:
    return {
        "returned-counted": _("Counting a bet that nobody matched"),
        "antes-forgotten": _("Forgetting the antes"),
        "totals-added": _("Adding a raise to the same seat's bet"),
        "bring-in-twice": _("Adding the bring-in to the bet"),
        "dead-money-dropped": _("Leaving out the chips of folded seats"),
        "street-forgotten": _("Leaving out a street"),
        "miscount": slip_of_the_count(),
    }[misconception]


def prompt() -> str:
    return _("How much is in the pot now?")


def headline(hand: Hand) -> str:
    return priced(_("The pot is {amount}."), hand.stakes, amount=hand.pot)


def rule() -> str:
    return _("Take each seat's total on each street, and add the antes.")


def sums(hand: Hand, bets: Mapping[Street, Sequence[int]]) -> Sums:
    def amount(chips: int) -> str:
        return amount_label(chips, hand.stakes.decimals)

    def row(name: str, paid: Sequence[int]) -> tuple[str, str]:
        groups = sorted(Counter(paid).items(), reverse=True)
        terms = (f"{n}\u00a0×\u00a0{amount(each)}" if n > 1 else amount(each) for each, n in groups)
        return f"{name}: {' + '.join(terms)}", amount(sum(paid))

    return (
        row(_("Antes"), [hand.stakes.ante] * len(hand.seats)),
        *(row(street_name(street), paid) for street, paid in bets.items() if paid),
        (_("Pot"), amount(hand.pot)),
    )


def mistake(slip: str, typed: int, hand: Hand) -> tuple[str, str]:
    text = {
        "returned-counted": _("Nobody matched {gap} of the last bet, so it went back."),
        "antes-forgotten": _("That leaves out the antes, {gap} in all."),
        "totals-added": _(
            "A wager names a seat's total for the street, so {gap} is counted twice."
        ),
        "bring-in-twice": _(
            "The bring-in of {gap} is part of the completed bet, and not on top of it."
        ),
        "dead-money-dropped": _(
            "Seats that folded leave their chips in the pot. {gap} is missing."
        ),
        "street-forgotten": _("That leaves out the {gap} that went in on one street."),
        "miscount": " ".join(
            (off_by(typed, hand.pot, hand.stakes), _("Check each street against the working."))
        ),
    }[slip]
    return why_not_amount(typed, hand.stakes), priced(text, hand.stakes, gap=abs(typed - hand.pot))
