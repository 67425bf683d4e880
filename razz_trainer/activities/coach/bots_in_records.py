"""The bots of a practice hand, as its record names them, so that the coach knows whom it faces."""

from collections.abc import Sequence

from razz_trainer.history.record import Record
from razz_trainer.history.sources import PRACTICE, source_of
from razz_trainer.strategy.bots.roster import BOTS
from razz_trainer.strategy.reading.styles import Styles, styles_of


def recorded_names(bots: Sequence[str]) -> list[str]:
    """From each seat's bot, which is "" for the user."""
    return [f"{bot.capitalize()} {seat + 1}" if bot else "You" for seat, bot in enumerate(bots)]


def bots_in(record: Record) -> tuple[str | None, ...]:
    """By seat. Empty unless the hand was played here: elsewhere a name says nothing."""
    if source_of(record) != PRACTICE or not record.players:
        return ()
    keys = (name.partition(" ")[0].lower() for name in record.players)
    return tuple(key if key in BOTS else None for key in keys)


def styles_in(record: Record) -> Styles | None:
    return styles_of(bots_in(record)) or None
