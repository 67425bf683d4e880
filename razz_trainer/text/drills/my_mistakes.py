"""The words of the questions from the user's own hands."""

from razz_trainer.rules.stakes import Street
from razz_trainer.text.language import _
from razz_trainer.text.names import street_name


def title() -> str:
    return _("My mistakes")


def summary() -> str:
    return _("Decisions from your own hands, until you get them right.")


def level_summary(level: int) -> str:
    return summary()


def trap_title(trap: str) -> str:
    return title()


def misconception_title(misconception: str) -> str:
    return title()


def prompt() -> str:
    return _("What is the best play here?")


def situation(street: Street) -> str:
    return _("From your own hands · {street}").format(street=street_name(street))


def headline(best: str, then: str) -> str:
    return _("Best: {best}. Your play at the time: {then}.").format(best=best, then=then)
