"""The expert, imported when it is first called, since it loads NumPy."""

from collections.abc import Mapping
from random import Random
from typing import TYPE_CHECKING

from razz_trainer.odds.ranges import Range
from razz_trainer.rules.play.intent import Intent
from razz_trainer.rules.seat_view import SeatView
from razz_trainer.rules.stakes import Street
from razz_trainer.strategy.bots.expert.assessment import Assessment

if TYPE_CHECKING:
    from razz_trainer.strategy.bots.expert.range_tracking import TrackedRanges


def expert(view: SeatView, rng: Random, solves_from: Street | None) -> Intent:
    from razz_trainer.strategy.bots.expert.player import expert

    return expert(view, rng, solves_from)


def assess(view: SeatView) -> Assessment:
    from razz_trainer.strategy.bots.expert.player import assess

    return assess(view)


def ranges_of(view: SeatView) -> Mapping[int, Range]:
    from razz_trainer.strategy.bots.expert.player import ranges_of

    return ranges_of(view)


def track_ranges(view: SeatView, solves_from: Street = Street.SIXTH) -> "TrackedRanges":
    from razz_trainer.strategy.bots.expert.range_tracking import track_ranges

    return track_ranges(view, solves_from)
