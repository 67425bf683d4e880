"""Strokes that the pictures share: panels, shadows, signs and the SVG art."""

import math
import re
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QGradient, QLinearGradient, QPainter, QPen, QPolygonF
from PySide6.QtSvg import QSvgRenderer

import razz_resources
from razz_trainer.scene.parts import Mark
from razz_ui.design import palette

MARK_COLOURS = {
    Mark.TO_ACT: palette.ACCENT,
    Mark.PICKED: palette.TEXT,
    Mark.RIGHT: palette.GOOD,
    Mark.WRONG: palette.BAD,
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
}
_FILLED_SIGNS = {
    Mark.TO_ACT: [(-0.58, 0.0), (0.36, -0.52), (0.36, 0.52)],
    Mark.PICKED: [(0.0, -0.58), (0.58, 0.0), (0.0, 0.58), (-0.58, 0.0)],
    Mark.WINNER: _STAR,
}


@cache
def art(name: str, ink: str = "") -> QSvgRenderer:
    source = (razz_resources.ROOT / "art" / f"{name}.svg").read_text(encoding="utf-8")
    if ink:
        source = re.sub(r' color="#\w+"', f' color="{ink}"', source)
    return QSvgRenderer(source.encode())


def shade(opacity: float, colour: str = "black") -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def downwards(rect: QRectF, top: str, bottom: str) -> QLinearGradient:
    gradient = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    gradient.setStops([(0.0, QColor(top)), (1.0, QColor(bottom))])
    return gradient


def grown(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(-by, -by, by, by)


def fill(painter: QPainter, rect: QRectF, radius: float, paint: str | QColor | QGradient) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QBrush(QColor(paint) if isinstance(paint, str) else paint))
    painter.drawRoundedRect(rect, radius, radius)


def edge(
    painter: QPainter, rect: QRectF, radius: float, colour: str | QColor, width: float
) -> None:
    """Outline a rounded rectangle on its inside."""
    painter.setPen(QPen(QColor(colour), width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(grown(rect, -width / 2), radius - width / 2, radius - width / 2)


def shadow(painter: QPainter, rect: QRectF, radius: float, reach: float) -> None:
    for share in (1.0, 0.62, 0.28):
        spread = share * reach
        fill(painter, grown(rect, spread).translated(0, reach / 3), radius + spread, shade(0.085))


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
    disc = grown(QRectF(centre, centre), radius)
    fill(painter, grown(disc, 0.14 * radius), 1.14 * radius, palette.BACKDROP)
    fill(painter, disc, radius, MARK_COLOURS[mark])
    sign(painter, mark, centre, radius, palette.BACKDROP)
