"""Small pictures of the days done and the units passed."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from razz_trainer.scene.marks import Mark
from razz_trainer.text.language import _
from razz_ui.design import palette
from razz_ui.design.drawn import Drawn
from razz_ui.design.scale import TypeSize
from razz_ui.design.strokes import dot, edge, fill, grown
from razz_ui.table.pictures.signs import badge


class WeekStrip(Drawn):
    """The last seven days, with a tick for each day whose run was done."""

    def __init__(self) -> None:
        super().__init__(0, 42)
        self._week: Sequence[tuple[str, bool]] = ()
        self.setAccessibleName(_("Days of study in the last week"))

    def show_week(self, week: Sequence[tuple[str, bool]]) -> None:
        self._week = week
        self.setAccessibleDescription(", ".join(name for name, studied in week if studied))
        self.update()

    def draw(self, painter: QPainter, unit: float) -> None:
        for place, (name, studied) in enumerate(self._week):
            step = self.width() / len(self._week)
            today = place == len(self._week) - 1
            centre = QPointF((place + 0.5) * step, 12 * unit)
            disc = grown(QRectF(centre, centre), 10 * unit)
            if studied:
                badge(painter, Mark.RIGHT, centre, 10 * unit)
            else:
                edge(painter, disc, 10 * unit, palette.ACCENT if today else palette.LINE, 2 * unit)
            below = QRectF(place * step, 26 * unit, step, 16 * unit)
            self.write(
                painter, below, name, TypeSize.CAPTION, palette.TEXT if today else palette.MUTED
            )


class Waypoint(Drawn):
    """A unit's number, or a tick once it is finished, on the line that joins the units."""

    _SIDE = 30

    def __init__(self, number: int, *, last: bool) -> None:
        super().__init__(self._SIDE, self._SIDE)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Minimum)
        self._number, self._last = number, last
        self._begun = self._done = self._current = False

    def show_state(self, *, begun: bool, done: bool, current: bool) -> None:
        self._begun, self._done, self._current = begun, done, current
        self.update()

    def draw(self, painter: QPainter, unit: float) -> None:
        radius = (self._SIDE / 2 - 1) * unit
        centre = QPointF(self.width() / 2, 19 * unit)
        if not self._last:
            top = centre.y() + radius + 4 * unit
            line = QRectF(centre.x() - unit, top, 2 * unit, self.height() - top)
            fill(painter, line, unit, palette.GOOD if self._done else palette.LINE)
        if self._done:
            badge(painter, Mark.RIGHT, centre, 0.92 * radius)
            return
        dot(painter, centre, radius, palette.ACCENT if self._current else palette.CONTROL_HOVER)
        ink = palette.ON_ACCENT if self._current else palette.TEXT
        disc = grown(QRectF(centre, centre), radius)
        if self._begun and not self._current:
            edge(painter, disc, radius, palette.GOOD, 2 * unit)
        self.write(painter, disc, str(self._number), TypeSize.BODY, ink)
