"""The colour and the sign of each mark, so that none is shown by colour alone."""

import math

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from razz_trainer.scene.marks import Mark
from razz_ui.design import palette
from razz_ui.design.strokes import dot
from razz_ui.table import colours

MARK_COLOURS = {
    Mark.TO_ACT: palette.ACCENT,
    Mark.PICKED: palette.TEXT,
    Mark.RIGHT: palette.GOOD,
    Mark.WRONG: palette.BAD,
    Mark.MISSED: colours.MISSED,
    Mark.WINNER: palette.ACCENT,
}

_STAR = [
    (reach * math.sin(point * math.pi / 5), -reach * math.cos(point * math.pi / 5))
    for point, reach in enumerate([0.75, 0.33] * 5)
]
# Within a circle of radius 1.
_STROKED_SIGNS = {
    Mark.RIGHT: [[(-0.48, 0.04), (-0.14, 0.38), (0.48, -0.34)]],
    Mark.WRONG: [[(-0.37, -0.37), (0.37, 0.37)], [(-0.37, 0.37), (0.37, -0.37)]],
    Mark.MISSED: [[(-0.42, 0.0), (0.42, 0.0)], [(0.0, -0.42), (0.0, 0.42)]],
}
_FILLED_SIGNS = {
    Mark.TO_ACT: [(-0.58, 0.0), (0.36, -0.52), (0.36, 0.52)],
    Mark.PICKED: [(0.0, -0.58), (0.58, 0.0), (0.0, 0.58), (-0.58, 0.0)],
    Mark.WINNER: _STAR,
}


def sign(painter: QPainter, mark: Mark, centre: QPointF, radius: float, colour: str) -> None:
    def shape(points: list[tuple[float, float]]) -> QPolygonF:
        return QPolygonF([centre + QPointF(x, y) * radius for x, y in points])

    if mark in _FILLED_SIGNS:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        painter.drawPolygon(shape(_FILLED_SIGNS[mark]))
        return
    pen = QPen(QColor(colour), 0.27 * radius)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    for stroke in _STROKED_SIGNS[mark]:
        painter.drawPolyline(shape(stroke))


def badge(painter: QPainter, mark: Mark, centre: QPointF, radius: float) -> None:
    """Draw the mark's sign on a disc of its colour, or in a dashed ring if it was missed."""
    dot(painter, centre, 1.14 * radius, palette.BACKDROP)
    if mark is Mark.MISSED:
        line = 0.2 * radius
        reach = radius - line / 2
        pen = QPen(QColor(MARK_COLOURS[mark]), line)
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        eighth = math.tau * reach / line / 8
        pen.setDashPattern([0.66 * eighth, 0.34 * eighth])
        painter.setPen(pen)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(centre, reach, reach)
        sign(painter, mark, centre, radius, MARK_COLOURS[mark])
        return
    dot(painter, centre, radius, MARK_COLOURS[mark])
    sign(painter, mark, centre, radius, palette.BACKDROP)
