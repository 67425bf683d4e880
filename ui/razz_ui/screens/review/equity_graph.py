"""A hand's equity, street by street."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from razz_trainer.activities.review.replayer import EquityPoint
from razz_trainer.activities.review.words import equity_reading
from razz_trainer.rules.stakes import Street
from razz_trainer.text.language import _
from razz_trainer.text.names import street_name
from razz_trainer.text.numbers import percent_label
from razz_ui.design import palette
from razz_ui.design.plot import Plot
from razz_ui.design.strokes import fill, grown


def reading_of(point: EquityPoint) -> str:
    return equity_reading(street_name(point.street), point.likely, point.actual)


class EquityGraph(Plot):
    """A solid line against the likely hands, and a dashed one against the real hands."""

    AXIS_ROOM = 42, 7, 0, 22

    def __init__(self) -> None:
        super().__init__(240, 92)
        self.points: Sequence[EquityPoint] = ()
        self._street = Street.THIRD
        self.setAccessibleName(_("Equity by street"))

    def show_points(self, points: Sequence[EquityPoint], street: Street) -> None:
        self.points, self._street = points, street
        self.setAccessibleDescription(" ".join(map(reading_of, points)))
        self.update()

    def column_count(self) -> int:
        return len(Street)

    def draw(self, painter: QPainter, unit: float) -> None:
        self.light_column(painter, self._street - Street.THIRD)
        y_of = self.draw_grid(painter, (0, 0.5, 1), percent_label)
        for place, street in enumerate(Street):
            self.label_column(painter, place, str(street.value), street is self._street)

        def spot(street: Street, share: float) -> QPointF:
            return QPointF(self.column(street - Street.THIRD).center().x(), y_of(share))

        real = [spot(each.street, each.actual) for each in self.points if each.actual is not None]
        likely = [spot(each.street, each.likely) for each in self.points]
        for line, ink, style, rounding in (
            (real, palette.NEUTRAL, Qt.PenStyle.DashLine, 0),
            (likely, palette.ACCENT, Qt.PenStyle.SolidLine, 3.5 * unit),
        ):
            painter.setPen(QPen(QColor(ink), 2 * unit, style))
            painter.drawPolyline(QPolygonF(line))
            for point in line:
                fill(painter, grown(QRectF(point, point), 3.5 * unit), rounding, ink)
