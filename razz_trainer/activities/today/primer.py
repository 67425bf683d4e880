"""Razz in three paragraphs, for someone who has never seen it."""

from razz_trainer.text.language import _


def primer() -> list[tuple[str, str]]:
    return [
        (
            _("Your best five count"),
            _(
                "Aces are low, pairs are bad, and straights and flushes do not count. "
                "Read a low from its highest card down. The best is 5-4-3-2-A."
            ),
        ),
        (
            _("The high card starts"),
            _(
                "You get two cards down and one up. The highest up card must open the betting "
                "with a small forced bet, the bring-in."
            ),
        ),
        (
            _("Then the low board leads"),
            _(
                "Three more cards come up and the last one down, each with a round of betting. "
                "The lowest cards showing act first."
            ),
        ),
    ]
