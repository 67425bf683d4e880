"""Each player of a spot has a colour, a shape and a number, the same on every chart."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF
from PySide6.QtWidgets import QSizePolicy

from razz_ui.design import palette
from razz_ui.design.drawn import Drawn
from razz_ui.design.scale import TypeSize


def _outline(corners: int, turn: float, *reaches: float) -> list[QPointF]:
    """A polygon around the origin, whose corners lie at each of the `reaches` in turn."""
    angles = [math.tau * (corner + turn) / corners for corner in range(corners)]
    return [
        QPointF(math.sin(angle), -math.cos(angle)) * reaches[corner % len(reaches)]
        for corner, angle in enumerate(angles)
    ]


_SHAPES = (
    _outline(36, 0, 1),  # a disc
    _outline(4, 0.5, 1.26),  # a square
    _outline(4, 0, 1.24),  # a diamond
    _outline(3, 0, 1.42),  # a triangle
    _outline(3, 0.5, 1.42),  # and one on its tip
    _outline(10, 0, 1.36, 0.74),  # a star
    _outline(6, 0, 1.14),  # a hexagon
    _outline(8, 1, 1.4, 0.72),  # a cross
)


def draw_badge(widget: Drawn, painter: QPainter, player: int, centre: QPointF) -> None:
    radius = 11 * widget.unit
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(palette.SERIES[player]))
    painter.drawPolygon(QPolygonF([centre + point * radius for point in _SHAPES[player]]))
    box = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
    widget.write(painter, box, str(player + 1), TypeSize.CAPTION, palette.ON_ACCENT)


class PlayerBadge(Drawn):
    def __init__(self, player: int) -> None:
        super().__init__(30, 32)
        self._player = player
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def draw(self, painter: QPainter, unit: float) -> None:
        draw_badge(self, painter, self._player, QRectF(self.rect()).center())
