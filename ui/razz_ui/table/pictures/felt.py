"""The table itself: cloth, rail and the floor around them."""

import math
import random
from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QPainter,
    QPen,
    QPixmap,
    QRadialGradient,
    QTransform,
)

from razz_ui.design import palette
from razz_ui.design.strokes import downwards, edge, fill, grown, shade
from razz_ui.table import colours
from razz_ui.table.outline import Outline

HALF_RAIL = 11  # the bands of the rail are measured against it


def render_felt(outline: Outline, width: int, height: int, ratio: float) -> QPixmap:
    pixmap = QPixmap(math.ceil(width * ratio), math.ceil(height * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(QColor(palette.BACKDROP))
    rail = QRectF(outline.rail.left, outline.rail.top, outline.rail.width, outline.rail.height)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _paint_cloth(painter, rail, outline, ratio)
        _paint_rail(painter, rail, outline)
    return pixmap


def _paint_cloth(painter: QPainter, rail: QRectF, outline: Outline, ratio: float) -> None:
    light = QRadialGradient(0.5, 0.46, 0.62)
    light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    stops = (0.0, colours.FELT_LIT), (0.58, colours.FELT), (1.0, colours.FELT_EDGE)
    light.setStops([(reach, QColor(colour)) for reach, colour in stops])
    fill(painter, rail, outline.radius, light)
    speckles = QBrush(_speckles())
    speckles.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
    painter.setBrush(speckles)
    painter.drawRoundedRect(rail, outline.radius, outline.radius)
    inset = 2.4 * outline.half_rail
    line = shade(0.07, colours.ON_FELT)
    edge(painter, grown(rail, -inset), outline.radius - inset, line, 0.13 * outline.half_rail)


def _paint_rail(painter: QPainter, rail: QRectF, outline: Outline) -> None:
    unit = outline.half_rail / HALF_RAIL

    def band(offset: float, width: float, brush: QBrush | QColor, drop: float = 0) -> None:
        offset *= unit
        painter.setPen(QPen(brush, width * unit))
        radius = outline.radius + offset
        painter.drawRoundedRect(grown(rail, offset).translated(0, drop), radius, radius)

    painter.setBrush(Qt.BrushStyle.NoBrush)
    for reach in (3, 6, 9, 12, 16):
        band(0, 2 * (HALF_RAIL + reach * 0.75), shade(0.075), drop=2.5 * unit)
    leather = downwards(grown(rail, 0.35 * rail.height()), colours.RAIL_LIT, colours.RAIL)
    band(0, 2 * HALF_RAIL, QBrush(leather))
    # Narrowing bands of light make the rail look padded.
    for width in (15, 10, 5):
        band(1, width, shade(0.028, colours.RAIL_SHEEN))
    band(HALF_RAIL - 1, 2, shade(0.28))
    band(2 - HALF_RAIL, 2.5, shade(0.28))
    band(-HALF_RAIL, 1.5, QColor(colours.BRASS))


@cache
def _speckles() -> QImage:
    """A tile of faint specks, which also hides the steps in the gradient."""
    side = 128
    specks = random.Random(0).randbytes(side * side)
    image = QImage(specks, side, side, side, QImage.Format.Format_Indexed8)
    image.setColorTable([shade(level / 255 * 0.075).rgba() for level in range(256)])
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
