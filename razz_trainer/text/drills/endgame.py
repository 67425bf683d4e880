"""The sentences of the endgame drill."""

from collections.abc import Sequence

from razz_trainer.rules.stakes import Street
from razz_trainer.text.language import _
from razz_trainer.text.numbers import percent_label, signed_label


def title() -> str:
    return _("Heads-up endgames")


def summary() -> str:
    return _("Sixth and seventh street against an expert, graded by the solution.")


def level_summary(level: int) -> str:
    return (_("Clear hands on seventh"), _("Middling hands"), _("Bluff-catchers, and sixth"))[
        level - 1
    ]


def trap_title(trap: str) -> str:
    return {
        "thin-value": _("A bet with a hand that can lose"),
        "medium": _("A middling hand that should check"),
        "lay-down": _("A hand that wins too seldom to call"),
        "bluff-catch": _("A call that will mostly lose"),
        "sixth": _("Sixth street, with a card to come"),
    }[trap]


def misconception_title(misconception: str) -> str:
    return {
        "missed-value": _("Leaving a bet unmade"),
        "overplayed": _("Betting what only better hands pay"),
        "paid-off": _("Paying off a beaten hand"),
        "bluffed-out": _("Folding at too good a price"),
    }[misconception]


def reason(misconception: str) -> str:
    return {
        "missed-value": _("A bet earns more here, from the hands that pay it or that it folds."),
        "overplayed": _("Too few worse hands pay, and too few better ones fold."),
        "paid-off": _("Even with the bluffs counted, this hand wins too seldom for the price."),
        "bluffed-out": _("The pot is many bets, so a hand need not win often to go on."),
    }[misconception]


def prompt(street: Street) -> str:
    return _("Your play on sixth street?") if street is Street.SIXTH else _("Your play at the end?")


def headline(best: str, close: str) -> str:
    return f"{_('The solution: {play}.').format(play=best)} {close}".strip()


def standing(equity: float) -> str:
    return _(
        "Your hand has {equity} equity against the range that comes this far. Both ranges are "
        "read from the earlier streets, and the solution is only as good as they are."
    ).format(equity=percent_label(equity))


def sums(values: Sequence[tuple[str, float]]) -> tuple[tuple[str, str], ...]:
    text = _("{play}, in big bets")
    return tuple(
        (text.format(play=play), signed_label(value, 2).lstrip("+")) for play, value in values
    )
