"""The charts of a spot. The pointer or the arrow keys pick a column, whose reading is in words."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QSizePolicy

from razz_trainer.activities.odds.odds_figures import Chart
from razz_trainer.text.numbers import number_label
from razz_ui.design import palette
from razz_ui.design.controls import announce
from razz_ui.design.drawn import Drawn
from razz_ui.screens.odds.player_marks import INKS, draw_badge
from razz_ui.table.pictures.drawing import edge, fill, shade

_TEXT = 11.5
STALE_OPACITY = 0.3
_LEAST_HEIGHT = 150
_BADGE_ROOM = 34
_LEAST_TOP = 0.1  # of the equity scale, so that a hopeless hand looks it


class ColumnChart(Drawn):
    picked = Signal(str)  # the reading

    WRITES_ZERO = True

    def __init__(self) -> None:
        super().__init__(260, _LEAST_HEIGHT)
        self.chart: Chart | None = None
        self.stale = False
        self._instead = ""
        self.current = 0
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.MinimumExpanding)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)

    def show_chart(self, chart: Chart | None, instead: str = "") -> None:
        """`instead` says why there is no chart."""
        self.chart, self.stale, self._instead = chart, False, instead
        readings = [column.reading for column in chart.columns] if chart else [instead]
        self.setAccessibleDescription(" ".join(readings))
        if chart:
            self._pick(chart.first)
        self.update()

    def fade(self) -> None:
        """What is drawn belongs to the last spot, and can no longer be read."""
        self.stale = True
        self.setAccessibleDescription("")
        self.update()

    def draw_values(self, painter: QPainter, chart: Chart, plot: QRectF) -> None:
        raise NotImplementedError

    def _pick(self, place: int) -> None:
        if self.chart and not self.stale:
            self.current = min(max(place, 0), len(self.chart.columns) - 1)
            self.picked.emit(self.chart.columns[self.current].reading)
            self.update()

    def _plot(self) -> QRectF:
        unit = self.unit
        return QRectF(self.rect()).adjusted(_BADGE_ROOM * unit, 8 * unit, -4 * unit, -22 * unit)

    def _band(self, chart: Chart, place: int) -> QRectF:
        plot = self._plot()
        width = plot.width() / len(chart.columns)
        return QRectF(plot.left() + place * width, plot.top(), width, plot.height())

    def draw(self, painter: QPainter, unit: float) -> None:
        if self.hasFocus():
            edge(painter, QRectF(self.rect()), 8 * unit, palette.TEXT, 2)
        if self.stale:
            painter.setOpacity(STALE_OPACITY)
        if not (chart := self.chart):
            painter.setPen(palette.MUTED)
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(self.rect(), flags, self._instead)
            return
        lit = self._band(chart, self.current).adjusted(0, -4 * unit, 0, 20 * unit)
        fill(painter, lit, 4 * unit, shade(0.07, palette.TEXT))
        for place, column in enumerate(chart.columns):
            band = self._band(chart, place)
            box = QRectF(band.left() - 9, band.bottom(), band.width() + 18, 20 * unit)
            ink = palette.TEXT if place == self.current else palette.MUTED
            self.write(painter, box, column.tick, self._letters(band), ink)
        self.draw_values(painter, chart, self._plot())

    def _draw_row(self, painter: QPainter, chart: Chart, row: int, foot: int, scale: float) -> None:
        """One player's bars, each under its figure in per cent."""
        unit, plot, player = self.unit, self._plot(), chart.players[row]
        painter.fillRect(QRectF(plot.left(), foot, plot.width(), 1), palette.LINE)
        draw_badge(self, painter, player, QPointF(17 * unit, foot - 14 * unit))
        for place, column in enumerate(chart.columns):
            if not column.values or not (column.values[row] or self.WRITES_ZERO):
                continue
            value, band = column.values[row], self._band(chart, place)
            width = min(0.7 * band.width(), 36 * unit)
            tall = max(scale * value, 1.5 * unit) if value else 0
            bar = QRectF(band.center().x() - width / 2, foot - tall, width, tall)
            fill(painter, bar, 2.5 * unit, shade(0.5 if value < chart.mean else 1, INKS[player]))
            box = QRectF(band.left() - 9, bar.top() - 16 * unit, band.width() + 18, 16 * unit)
            ink = palette.TEXT if place == self.current else palette.MUTED
            self.write(painter, box, _rounded(value), self._letters(band), ink)

    def _letters(self, band: QRectF) -> float:
        return min(_TEXT, 0.62 * band.width() / self.unit)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.chart:
            first = self._band(self.chart, 0)
            self._pick(int((event.position().x() - first.left()) // first.width()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.chart or self.stale:
            super().keyPressEvent(event)
            return
        targets: dict[int, int] = {
            Qt.Key.Key_Left: self.current - 1,
            Qt.Key.Key_Right: self.current + 1,
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: len(self.chart.columns),
        }
        if event.key() in targets:
            self._pick(targets[event.key()])
            announce(self, self.chart.columns[self.current].reading)
        else:
            super().keyPressEvent(event)


class LowsChart(ColumnChart):
    """A row of bars for each player, all to one scale."""

    WRITES_ZERO = False
    _LEAST_ROW = 44

    def show_chart(self, chart: Chart | None, instead: str = "") -> None:
        if chart:
            self.set_plain_height(max(_LEAST_HEIGHT, 30 + self._LEAST_ROW * len(chart.players)))
        super().show_chart(chart, instead)

    def draw_values(self, painter: QPainter, chart: Chart, plot: QRectF) -> None:
        height = plot.height() / len(chart.players)
        highest = max(max(column.values) for column in chart.columns)
        for player in chart.players:
            foot = round(plot.top() + (player + 1) * height)
            self._draw_row(painter, chart, player, foot, (height - 20 * self.unit) / highest)


class NextCardChart(ColumnChart):
    """A bar for each rank, against a dashed line at the equity before the card."""

    def draw_values(self, painter: QPainter, chart: Chart, plot: QRectF) -> None:
        unit, foot = self.unit, round(plot.bottom())
        highest = max(value for column in chart.columns for value in column.values)
        scale = (plot.height() - 16 * unit) / max(highest, _LEAST_TOP)
        y = round(foot - scale * chart.mean) + 0.5
        painter.setPen(QPen(QColor(palette.FAINT), 1, Qt.PenStyle.DashLine))
        for place, column in enumerate(chart.columns):
            if not any(0 <= scale * (chart.mean - value) < 16 * unit for value in column.values):
                band = self._band(chart, place)  # where the line would strike no figure through
                painter.drawLine(QPointF(band.left(), y), QPointF(band.right(), y))
        self._draw_row(painter, chart, 0, foot, scale)
        box = QRectF(0, min(y, foot - 38 * unit) - 8 * unit, plot.left(), 16 * unit)
        self.write(painter, box, _rounded(chart.mean), _TEXT, palette.TEXT)


def _rounded(chance: float) -> str:
    """Neither a chance nor its lack is rounded away."""
    if 0 < chance < 0.005:
        return "<1"
    return ">99" if 0.995 <= chance < 1 - 1e-9 else number_label(100 * chance)
