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
from razz_ui.design.charts import TIME_INK
from razz_ui.design.drawn import Drawn
from razz_ui.table.pictures.drawing import fill, grown, shade


def reading_of(point: EquityPoint) -> str:
    return equity_reading(street_name(point.street), point.likely, point.actual)


class EquityGraph(Drawn):
    """The likely hands give a solid line with discs, and the real a dashed one with squares."""

    def __init__(self) -> None:
        super().__init__(240, 92)
        self.points: Sequence[EquityPoint] = ()
        self._street = Street.THIRD
        self.setAccessibleName(_("Equity by street"))

    def show_points(self, points: Sequence[EquityPoint], street: Street) -> None:
        self.points, self._street = points, street
        self.setAccessibleDescription(" ".join(map(reading_of, points)))
        self.update()

    def draw(self, painter: QPainter, unit: float) -> None:
        plot = QRectF(self.rect()).adjusted(42 * unit, 7 * unit, 0, -21 * unit)
        step = plot.width() / len(Street)

        def spot(street: Street, share: float) -> QPointF:
            x = plot.left() + (street - Street.THIRD + 0.5) * step
            return QPointF(x, plot.bottom() - share * plot.height())

        now = spot(self._street, 1)
        band = QRectF(now.x() - step / 2, 0, step, self.height())
        fill(painter, band, 5 * unit, shade(0.07, palette.TEXT))
        for share in 0, 0.5, 1:
            y = round(spot(self._street, share).y())
            painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), palette.LINE)
            box = QRectF(0, y - 8 * unit, plot.left() - 5 * unit, 16 * unit)
            self.write(
                painter, box, percent_label(share), 11, palette.MUTED, Qt.AlignmentFlag.AlignRight
            )
        for street in Street:
            box = QRectF(spot(street, 0).x() - step / 2, plot.bottom() + 4 * unit, step, 16 * unit)
            ink = palette.TEXT if street is self._street else palette.MUTED
            self.write(painter, box, str(street.value), 11.5, ink)
        real = [spot(each.street, each.actual) for each in self.points if each.actual is not None]
        likely = [spot(each.street, each.likely) for each in self.points]
        for line, ink, style, rounding in (
            (real, TIME_INK, Qt.PenStyle.DashLine, 0),
            (likely, palette.ACCENT, Qt.PenStyle.SolidLine, 3.5 * unit),
        ):
            painter.setPen(QPen(QColor(ink), 2 * unit, style))
            painter.drawPolyline(QPolygonF(line))
            for point in line:
                fill(painter, grown(QRectF(point, point), 3.5 * unit), rounding, ink)
