"""The SVG pictures of cards, chips and portraits."""

import math
import re
from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QTransform
from PySide6.QtSvg import QSvgRenderer

import razz_resources


@cache
def art(name: str, ink: str = "") -> QSvgRenderer:
    """The cached renderer of an SVG picture.

    `ink` replaces the colour of a card's rank and suit.
    """
    source = (razz_resources.ROOT / "art" / f"{name}.svg").read_text(encoding="utf-8")
    if ink:
        source = re.sub(r' color="#\w+"', f' color="{ink}"', source)
    return QSvgRenderer(source.encode())


@cache
def portrait(name: str) -> QSvgRenderer:
    return QSvgRenderer((razz_resources.ROOT / "portraits" / f"{name}.svg").read_bytes())


def paint_portrait(painter: QPainter, name: str, disc: QRectF) -> None:
    """Paint a portrait, cut to a circle."""
    # With a brush, as the edge of a clip would be jagged.
    side = math.ceil(disc.width() * painter.device().devicePixelRatioF())
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as on_image:
        portrait(name).render(on_image)
    brush, scale = QBrush(image), disc.width() / side
    brush.setTransform(QTransform(scale, 0, 0, scale, disc.left(), disc.top()))
    painter.save()
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(brush)
    painter.drawEllipse(disc)
    painter.restore()
