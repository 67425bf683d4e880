"""Rounded shapes, gradients and shadows, for whatever paints itself."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QGradient, QLinearGradient, QPainter, QPen

from razz_ui.design import palette


def shade(opacity: float, colour: str = palette.SHADOW) -> QColor:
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


def dot(painter: QPainter, centre: QPointF, radius: float, colour: str) -> None:
    fill(painter, grown(QRectF(centre, centre), radius), radius, colour)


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
