"""The expert, imported when it is first called, since it loads NumPy."""

from collections.abc import Sequence
from random import Random

from razz_trainer.rules.play.intent import Intent
from razz_trainer.rules.seat_view import SeatView
from razz_trainer.strategy.reading.notes import Notes


def expert(view: SeatView, rng: Random, notes: Sequence[Notes], quick: bool) -> Intent:
    from razz_trainer.strategy.bots.expert import expert

    return expert(view, rng, notes, quick)
