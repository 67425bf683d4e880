"""The sentences of the endgame drill."""

from razz_trainer.rules.stakes import Street
from razz_trainer.text.language import _
from razz_trainer.text.numbers import signed_label

_FAVOURITE = 0.5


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
        "bluffed-out": _("Folding a hand that should go on"),
    }[misconception]


def reason(misconception: str, equity: float) -> str:
    if misconception == "bluffed-out" and equity > _FAVOURITE:
        return _("This hand wins more often than not, and a fold gives the whole pot away.")
    return {
        "missed-value": _("A bet earns more here, from the hands that pay it or that it folds."),
        "overplayed": _("Too few worse hands pay, and too few better ones fold."),
        "paid-off": _("Even with the bluffs counted, this hand wins too seldom for the price."),
        "bluffed-out": _("The pot is many bets, so a hand need not win often to go on."),
    }[misconception]


def prompt(street: Street) -> str:
    return _("Your play on sixth street?") if street is Street.SIXTH else _("Your play at the end?")


def headline(best: str, close: str) -> str:
    solution = _("The solution: {play}.").format(play=best)
    return f"{solution} {close}".strip()


def whole_range(gist: str) -> str:
    text = _(
        "Your range is every hand that you could have here, as read from the earlier streets. "
        "{gist}"
    )
    return text.format(gist=gist)


def sums(best: tuple[str, float], worse: tuple[str, float]) -> tuple[tuple[str, str], ...]:
    """Two plays, each with its worth in big bets."""
    gap = _("The difference, in big bets"), round(best[1], 2) - round(worse[1], 2)
    return tuple((name, signed_label(value, 2).lstrip("+")) for name, value in (best, worse, gap))
