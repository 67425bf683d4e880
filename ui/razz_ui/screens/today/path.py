"""The path: its units one below another, each opening into its lessons and skills."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise, takewhile

from PySide6.QtWidgets import QWidget

from razz_trainer.activities.today.snapshots import UnitRow
from razz_trainer.text.language import _
from razz_ui.design.boxes import Sides, column, row
from razz_ui.design.controls import Button, WrappingButton, label
from razz_ui.design.icons import Icon
from razz_ui.design.scale import Gap
from razz_ui.screens.today.gauges import Waypoint
from razz_ui.shell.context import Context
from razz_ui.widgets.thumb_card import CardGrid, ThumbCard

_FEWEST_FOLDED = 2


class UnitView(QWidget):
    def __init__(self, context: Context, number: int, unit: UnitRow, *, last: bool) -> None:
        super().__init__()
        self._context, self.unit = context, unit
        self.is_open, self.cards = False, list[ThumbCard]()
        self._waypoint = Waypoint(number, last=last)
        self._grid = CardGrid()
        self._title, self.note = label(unit.title, "heading"), label(role="muted", wrap=True)
        self._arrow = Icon("expand")
        face = row(self._title, self.note, self._arrow, gap=Gap.LARGE, margins=Gap.MEDIUM)
        face.setStretch(1, 1)
        self.heading = WrappingButton(face, lambda: self.set_open(not self.is_open), "unit")
        self.heading.setCheckable(True)
        self.heading.setAccessibleName(unit.title)
        body = column(self.heading, self._grid, gap=Gap.SMALL, margins=Sides(bottom=Gap.LARGE))
        layout = row(self._waypoint, body)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def show_unit(self, unit: UnitRow) -> None:
        self.unit = unit
        self._waypoint.show_state(begun=unit.begun, done=unit.done, current=unit.current)
        self.note.setText(unit.note)
        self.heading.setAccessibleDescription(unit.note)
        self.set_open(self.is_open)

    def set_open(self, is_open: bool) -> None:
        self.is_open = is_open
        if is_open and not self.cards:
            self.cards = [ThumbCard(partial(self._go, n)) for n in range(len(self.unit.stops))]
            self._grid.replace(self.cards)
            for before, card in pairwise([self.heading, *self.cards]):
                QWidget.setTabOrder(before, card)
        for card, stop in zip(self.cards, self.unit.stops, strict=False):
            card.show_thumb(stop.thumb, self._context.settings.four_colour)
        self._grid.setVisible(is_open)
        self.heading.setChecked(is_open)
        self._arrow.show_icon("collapse" if is_open else "expand")

    def _go(self, place: int) -> None:
        stop = self.unit.stops[place]
        if stop.skill:
            self._context.drill_requested.emit(stop.skill, None)
        else:
            self._context.lesson_requested.emit(stop.lesson)


class PathView(QWidget):
    def __init__(self, context: Context, follows: QWidget) -> None:
        """For the Tab key, the path `follows` that control."""
        super().__init__()
        self._follows, self._unfolded = follows, False
        self.earlier_button = Button(_("Show the earlier units"), self._unfold, "quiet")
        self.earlier_button.hide()
        self._context, self._column = context, column(gap=Gap.NONE)
        self.units: list[UnitView] = []
        self.setLayout(column(self.earlier_button, self._column))

    def show_units(self, units: Sequence[UnitRow]) -> None:
        """The current unit opens by itself, and the others stay as the user left them."""
        before = [view.unit for view in self.units]
        if _shape(before) != _shape(units):
            self._rebuild(units)
            before = []
        moved = [unit.current for unit in before] != [unit.current for unit in units]
        for view, unit in zip(self.units, units, strict=True):
            if moved:
                view.is_open = unit.current
            view.show_unit(unit)
        self._fold()

    def _fold(self) -> None:
        """Hide a long row of finished units, which would push the current one out of view."""
        behind = list(takewhile(lambda view: view.unit.done, self.units))[:-1]
        if self._unfolded or len(behind) < _FEWEST_FOLDED or len(behind) + 1 == len(self.units):
            behind = []
        for view in self.units:
            view.setVisible(view not in behind)
        self.earlier_button.setVisible(bool(behind))

    def _unfold(self) -> None:
        self._unfolded = True
        self._fold()
        self.units[0].heading.setFocus()

    def _rebuild(self, units: Sequence[UnitRow]) -> None:
        for view in self.units:
            view.hide()
            view.deleteLater()
        self.units = [
            UnitView(self._context, number, unit, last=number == len(units))
            for number, unit in enumerate(units, start=1)
        ]
        for view in self.units:
            self._column.addWidget(view)
        stops = [self._follows, self.earlier_button, *(view.heading for view in self.units)]
        for before, after in pairwise(stops):
            QWidget.setTabOrder(before, after)


def _shape(units: Sequence[UnitRow]) -> list[tuple[str, int]]:
    return [(unit.key, len(unit.stops)) for unit in units]
