"""The charts of a spot: the lows that each player ends with, and equity by the next card."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QSizePolicy

from razz_trainer.activities.odds.odds_figures import Chart
from razz_trainer.text.numbers import number_label
from razz_ui.design import palette
from razz_ui.design.plot import PickablePlot
from razz_ui.design.scale import Radius, TypeSize
from razz_ui.design.strokes import fill, shade
from razz_ui.screens.odds.player_marks import draw_badge

STALE_OPACITY = 0.3
_LEAST_HEIGHT = 150
_LEAST_TOP = 0.1  # of the equity scale, so that a hopeless hand gets short bars


class ColumnChart(PickablePlot):
    """Bars of chances, each under its figure, with the player's badge on the left."""

    AXIS_ROOM = 34, 8, 4, 22
    WRITES_ZERO = True

    def __init__(self) -> None:
        super().__init__(260, _LEAST_HEIGHT)
        self.chart: Chart | None = None
        self.stale = False
        self._instead = ""
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.MinimumExpanding)

    def show_chart(self, chart: Chart | None, instead: str = "") -> None:
        """Show a chart, or if there is none the text `instead`, which says why."""
        self.chart, self.stale, self._instead = chart, False, instead
        readings = [column.reading for column in chart.columns] if chart else [instead]
        self.setAccessibleDescription(" ".join(readings))
        self.pick(chart.first if chart else None)

    def fade(self) -> None:
        """Dim the chart and stop it being picked, since the spot has changed."""
        self.stale = True
        self.setAccessibleDescription("")
        self.update()

    def column_count(self) -> int:
        return len(self.chart.columns) if self.chart else 0

    def pickable(self) -> Sequence[int]:
        return () if self.stale else super().pickable()

    def reading(self, place: int) -> str:
        return self.chart.columns[place].reading if self.chart else ""

    def draw_values(self, painter: QPainter, chart: Chart, area: QRectF) -> None:
        raise NotImplementedError

    def draw(self, painter: QPainter, unit: float) -> None:
        self.draw_focus(painter)
        if self.stale:
            painter.setOpacity(STALE_OPACITY)
        if self.chart is None or self.current is None:
            painter.setPen(palette.MUTED)
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(self.rect(), flags, self._instead)
            return
        self.light_column(painter, self.current)
        for place, column in enumerate(self.chart.columns):
            self.label_column(painter, place, column.tick, place == self.current, self._type_size())
        self.draw_values(painter, self.chart, self.area())

    def _draw_row(self, painter: QPainter, chart: Chart, row: int, foot: int, scale: float) -> None:
        """Draw one player's bars, each under its figure in per cent."""
        unit, area, player = self.unit, self.area(), chart.players[row]
        painter.fillRect(QRectF(area.left(), foot, area.width(), 1), palette.LINE)
        draw_badge(self, painter, player, QPointF(17 * unit, foot - 14 * unit))
        for place, column in enumerate(chart.columns):
            if not column.values or not (column.values[row] or self.WRITES_ZERO):
                continue
            value, band = column.values[row], self.column(place)
            width = min(0.7 * band.width(), 36 * unit)
            tall = max(scale * value, 1.5 * unit) if value else 0
            bar = QRectF(band.center().x() - width / 2, foot - tall, width, tall)
            colour = shade(0.5 if value < chart.mean else 1, palette.SERIES[player])
            fill(painter, bar, Radius.BAR * unit, colour)
            box = QRectF(band.left() - 9, bar.top() - 16 * unit, band.width() + 18, 16 * unit)
            ink = palette.TEXT if place == self.current else palette.MUTED
            self.write(painter, box, _rounded(value), self._type_size(), ink)

    def _type_size(self) -> float:
        return min(TypeSize.CAPTION, 0.62 * self.column(0).width() / self.unit)


class LowsChart(ColumnChart):
    """A row of bars for each player, all to one scale."""

    WRITES_ZERO = False
    _LEAST_ROW = 44

    def show_chart(self, chart: Chart | None, instead: str = "") -> None:
        if chart:
            self.set_plain_height(max(_LEAST_HEIGHT, 30 + self._LEAST_ROW * len(chart.players)))
        super().show_chart(chart, instead)

    def draw_values(self, painter: QPainter, chart: Chart, area: QRectF) -> None:
        height = area.height() / len(chart.players)
        highest = max(max(column.values) for column in chart.columns)
        for player in chart.players:
            foot = round(area.top() + (player + 1) * height)
            self._draw_row(painter, chart, player, foot, (height - 20 * self.unit) / highest)


class NextCardChart(ColumnChart):
    """A bar for each rank, against a dashed line at the equity before the card."""

    def draw_values(self, painter: QPainter, chart: Chart, area: QRectF) -> None:
        unit, foot = self.unit, round(area.bottom())
        highest = max(value for column in chart.columns for value in column.values)
        scale = (area.height() - 16 * unit) / max(highest, _LEAST_TOP)
        y = round(foot - scale * chart.mean) + 0.5
        painter.setPen(QPen(QColor(palette.FAINT), 1, Qt.PenStyle.DashLine))
        # The line is left out where it would strike through a figure.
        for place, column in enumerate(chart.columns):
            if not any(0 <= scale * (chart.mean - value) < 16 * unit for value in column.values):
                band = self.column(place)
                painter.drawLine(QPointF(band.left(), y), QPointF(band.right(), y))
        self._draw_row(painter, chart, 0, foot, scale)
        box = QRectF(0, min(y, foot - 38 * unit) - 8 * unit, area.left(), 16 * unit)
        self.write(painter, box, _rounded(chart.mean), TypeSize.CAPTION, palette.TEXT)


def _rounded(chance: float) -> str:
    """A chance in whole per cent, never rounded to 0 or 100 unless it is exactly that."""
    if 0 < chance < 0.005:
        return "<1"
    return ">99" if 0.995 <= chance < 1 - 1e-9 else number_label(100 * chance)
