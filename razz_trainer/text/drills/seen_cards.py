"""Sentences for the drills that read an opponent's board."""

from collections.abc import Iterable

from razz_trainer.rules.stakes import Street
from razz_trainer.text.cards import listed, rank_label
from razz_trainer.text.language import _, ngettext
from razz_trainer.text.names import street_name


def situation(street: Street, down: int) -> str:
    text = ngettext(
        "{street} · {count} down card each · no more cards are dealt",
        "{street} · {count} down cards each · no more cards are dealt",
        down,
    )
    return text.format(street=street_name(street), count=down)


def at_best() -> str:
    return _("At best")


def at_worst() -> str:
    return _("At worst")


def ranks_listed(ranks: Iterable[int]) -> str:
    """`A, 3 and 4`."""
    return listed(list(map(rank_label, ranks)))
