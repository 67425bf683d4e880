"""Sentences for the drills that read one hand of seven cards."""

from collections.abc import Collection

from razz_trainer.rules.lows import Kind, Low
from razz_trainer.text.language import _


def level_summary(level: int) -> str:
    return (_("Plain hands"), _("Aces, pairs and straights"), _("Traps only"))[level - 1]


def trap_title(trap: str) -> str:
    return {
        "ace": _("Aces"),
        "pair": _("Small cards that are paired"),
        "straight-flush": _("Straights and flushes"),
        "forced-pair": _("A pair that must play"),
        "two-pair": _("Two pair that must play"),
    }[trap]


def rule(low: Low, traps: Collection[str]) -> str:
    if low.kind is Kind.PAIR:
        return _("With only four different ranks, one pair must play. Keep the lowest pair.")
    if low.kind is not Kind.NO_PAIR:
        return _(
            "With only three different ranks, two pair must play. Keep the two lowest pairs: "
            "they beat three of a kind."
        )
    sentences = {
        "ace": _("The ace is always low."),
        "pair": _("Of two cards of a rank, either plays, but only one."),
        "straight-flush": _("Straights and flushes do not count."),
    }
    fitting = [sentence for trap, sentence in sentences.items() if trap in traps]
    return " ".join([_("Take the five lowest different ranks, up or down."), *fitting])
