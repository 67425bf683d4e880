"""Charts over time. The pointer or the arrow keys pick a point, whose reading is in words."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QLinearGradient, QMouseEvent, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy

from razz_ui.design import palette
from razz_ui.design.controls import announce
from razz_ui.design.drawn import Drawn
from razz_ui.table.pictures.drawing import edge, fill, grown, shade

TIME_INK = "#7db9f2"  # not green: a long bar is no praise
_AXIS_TEXT = 11.5
_MOST_GRID_STEPS = 4


@dataclass(frozen=True, slots=True)
class Point:
    tick: str  # for the axis
    value: float | None  # None where nothing was measured
    reading: str


class TimeChart(Drawn):
    picked = Signal(int)

    def __init__(self, name: str, axis_label: Callable[[float], str]) -> None:
        super().__init__(300, 150)
        self._axis_label = axis_label
        self.points: Sequence[Point] = ()
        self.current: int | None = None
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)

    def show_points(self, points: Sequence[Point]) -> None:
        self.points = points
        self.setAccessibleDescription("; ".join(points[place].reading for place in self._filled()))
        self.pick(max(self._filled(), default=None))

    def pick(self, place: int | None) -> None:
        self.current = place
        self.update()

    def ticks(self) -> list[float]:
        """The values of the grid lines, rising."""
        raise NotImplementedError

    def draw_values(self, painter: QPainter, plot: QRectF, spots: dict[int, QPointF]) -> None:
        raise NotImplementedError

    def _filled(self) -> list[int]:
        return [place for place, point in enumerate(self.points) if point.value is not None]

    def _plot(self) -> QRectF:
        unit = self.unit
        return QRectF(self.rect()).adjusted(46 * unit, 12 * unit, -8 * unit, -26 * unit)

    def _x(self, place: int) -> float:
        return self._plot().left() + (place + 0.5) * self._plot().width() / len(self.points)

    def draw(self, painter: QPainter, unit: float) -> None:
        plot, ticks = self._plot(), self.ticks()

        def y_of(value: float) -> float:
            return plot.bottom() - plot.height() * (value - ticks[0]) / (ticks[-1] - ticks[0])

        for tick in ticks:
            y = round(y_of(tick))
            painter.fillRect(
                QRectF(plot.left(), y, plot.width(), 1), palette.CONTROL if tick else palette.FAINT
            )
            box = QRectF(0, y - 9 * unit, plot.left() - 7 * unit, 18 * unit)
            text, right = self._axis_label(tick), Qt.AlignmentFlag.AlignRight
            self.write(painter, box, text, _AXIS_TEXT, palette.MUTED, right)
        self._draw_dates(painter, plot, unit)
        spots = {
            place: QPointF(self._x(place), y_of(point.value))
            for place, point in enumerate(self.points)
            if point.value is not None
        }
        if self.current is not None:
            width = min(plot.width() / len(self.points), 44 * unit)
            band = QRectF(self._x(self.current) - width / 2, plot.top(), width, plot.height())
            fill(painter, band, 3 * unit, shade(0.08, palette.TEXT))
        self.draw_values(painter, plot, spots)
        if self.hasFocus():
            edge(painter, QRectF(self.rect()), 8 * unit, palette.TEXT, 2)

    def _draw_dates(self, painter: QPainter, plot: QRectF, unit: float) -> None:
        """As many as fit, counted back from the latest."""
        if not self.points:
            return
        letters = max(self.fontMetrics().horizontalAdvance(point.tick) for point in self.points)
        width = 0.92 * letters
        every = math.ceil(1.6 * width / (plot.width() / len(self.points)))
        for place in range(len(self.points) - 1, -1, -every):
            x = self._x(place)
            painter.fillRect(QRectF(round(x), plot.bottom(), 1, 4 * unit), palette.FAINT)
            left = min(x - width / 2, self.width() - width - 2 * unit)
            box = QRectF(left, plot.bottom() + 5 * unit, width, 18 * unit)
            self.write(painter, box, self.points[place].tick, _AXIS_TEXT, palette.MUTED)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if filled := self._filled():
            x = event.position().x()
            self.picked.emit(min(filled, key=lambda place: abs(self._x(place) - x)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        filled = self._filled()
        at = filled.index(self.current) if self.current in filled else 0
        targets: dict[int, int] = {
            Qt.Key.Key_Left: max(at - 1, 0),
            Qt.Key.Key_Right: min(at + 1, len(filled) - 1),
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: -1,
        }
        if filled and event.key() in targets:
            place = filled[targets[event.key()]]
            self.picked.emit(place)
            announce(self, self.points[place].reading)
        else:
            super().keyPressEvent(event)


class ShareChart(TimeChart):
    """A line between none and all. It is dotted across a gap."""

    def ticks(self) -> list[float]:
        return [0, 0.25, 0.5, 0.75, 1]

    def draw_values(self, painter: QPainter, plot: QRectF, spots: dict[int, QPointF]) -> None:
        if not spots:
            return
        unit, line = self.unit, list(spots.values())
        wash = QLinearGradient(plot.topLeft(), plot.bottomLeft())
        wash.setStops([(0.0, shade(0.26, palette.ACCENT)), (1.0, shade(0.02, palette.ACCENT))])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(wash)
        feet = [QPointF(spot.x(), plot.bottom()) for spot in (line[-1], line[0])]
        painter.drawPolygon(QPolygonF(line + feet))
        for one, other in pairwise(spots):
            style = Qt.PenStyle.SolidLine if other == one + 1 else Qt.PenStyle.DotLine
            painter.setPen(QPen(QColor(palette.ACCENT), 2 * unit, style, Qt.PenCapStyle.RoundCap))
            painter.drawLine(spots[one], spots[other])
        for place, spot in spots.items():
            dot = QRectF(spot, spot)
            if place == self.current:
                fill(painter, grown(dot, 6 * unit), 6 * unit, palette.TEXT)
                fill(painter, grown(dot, 4.4 * unit), 4.4 * unit, palette.PANEL)
            fill(painter, grown(dot, 2.8 * unit), 2.8 * unit, palette.ACCENT)


class BarChart(TimeChart):
    def ticks(self) -> list[float]:
        return _round_ticks(0, max((point.value or 0 for point in self.points), default=0))

    def draw_values(self, painter: QPainter, plot: QRectF, spots: dict[int, QPointF]) -> None:
        for place, spot in spots.items():
            width = min(0.62 * plot.width() / len(self.points), 26 * self.unit)
            height = max(plot.bottom() - spot.y(), 2 * self.unit)
            bar = QRectF(spot.x() - width / 2, plot.bottom() - height, width, height)
            ink = shade(1 if place == self.current else 0.62, TIME_INK)
            fill(painter, bar, 2.5 * self.unit, ink)


class CurveChart(TimeChart):
    """A running total, on either side of zero."""

    def ticks(self) -> list[float]:
        values = [0, *(point.value or 0 for point in self.points)]
        return _round_ticks(min(values), max(values))

    def draw_values(self, painter: QPainter, plot: QRectF, spots: dict[int, QPointF]) -> None:
        unit = self.unit
        painter.setPen(QPen(QColor(palette.ACCENT), 2 * unit, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(QPolygonF(list(spots.values())))
        if self.current in spots:
            dot = QRectF(spots[self.current], spots[self.current])
            fill(painter, grown(dot, 5 * unit), 5 * unit, palette.TEXT)
            fill(painter, grown(dot, 3 * unit), 3 * unit, palette.ACCENT)


def _round_ticks(lowest: float, highest: float) -> list[float]:
    """Round whole numbers, from just under the one to just past the other."""
    highest = max(highest, lowest + _MOST_GRID_STEPS / 2)
    span = highest - lowest
    power = 10 ** max(math.floor(math.log10(span / _MOST_GRID_STEPS)), 0)
    step = next(n * power for n in (1, 2, 5, 10) if n * power * _MOST_GRID_STEPS >= span)
    return [step * n for n in range(math.floor(lowest / step), math.ceil(highest / step) + 1)]


class Meter(Drawn):
    """A share as a bar, beside a label that gives its figure."""

    def __init__(self, colour: str) -> None:
        super().__init__(70, 8)
        self._colour, self.share = colour, 0.0
        self.setMinimumWidth(30)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_share(self, share: float) -> None:
        self.share = share
        self.update()

    def draw(self, painter: QPainter, unit: float) -> None:
        bar = QRectF(self.rect())
        fill(painter, bar, bar.height() / 2, palette.CONTROL)
        bar.setWidth(bar.width() * self.share)
        fill(painter, bar, bar.height() / 2, self._colour)
