"""The reading of play, imported when it is first called, since it loads NumPy."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from razz_trainer.odds.ranges import Range
from razz_trainer.rules.seat_view import SeatView
from razz_trainer.strategy.reading.notes import Notes
from razz_trainer.strategy.reading.styles import Styles

if TYPE_CHECKING:
    from razz_trainer.strategy.reading.tracking import Reading


def ranges_of(view: SeatView, styles: Styles | None = None) -> Mapping[int, Range]:
    from razz_trainer.strategy.reading.tracking import ranges_of

    return ranges_of(view, styles)


def read(view: SeatView, styles: Styles | None = None) -> "Reading":
    from razz_trainer.strategy.reading.tracking import read

    return read(view, styles)


def noted(notes: Sequence[Notes], view: SeatView) -> tuple[Notes, ...]:
    from razz_trainer.strategy.reading.watching import noted

    return noted(notes, view)
