"""Pictures, their places, and the pixmaps made of them."""

import math
from collections import OrderedDict
from collections.abc import Hashable
from typing import NamedTuple, Protocol

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from razz_ui.table.geometry import Box


class Picture(Hashable, Protocol):
    """A value that can draw itself. Equal pictures of one size share a pixmap."""

    def paint(self, painter: QPainter, rect: QRectF) -> None: ...


class Sprite(NamedTuple):
    picture: Picture
    box: Box


class Key(NamedTuple):
    """Names a sprite from one scene to the next."""

    kind: str
    seat: int = -1
    card: int = 0


# From the lowest to the topmost.
Sprites = dict[Key, Sprite]


class PixmapCache:
    """Keeps the most recently used pixmaps, within a budget of pixels."""

    def __init__(self) -> None:
        self._pixmaps: OrderedDict[tuple[Picture, int, int], QPixmap] = OrderedDict()
        self._ratio = 1.0
        self._budget = 0
        self.pixels = 0

    def reset(self, ratio: float, budget: int) -> None:
        self._pixmaps.clear()
        self._ratio, self._budget, self.pixels = ratio, budget, 0

    def pixmap(self, sprite: Sprite) -> QPixmap:
        # The nudge keeps sizes that differ by a rounding error from rounding apart.
        width = round(sprite.box.width * self._ratio + 1e-4)
        height = round(sprite.box.height * self._ratio + 1e-4)
        key = (sprite.picture, width, height)
        if key in self._pixmaps:
            self._pixmaps.move_to_end(key)
            return self._pixmaps[key]
        pixmap = self._pixmaps[key] = _render(*key, self._ratio)
        self.pixels += pixmap.width() * pixmap.height()
        while self.pixels > self._budget and self._pixmaps:
            oldest = self._pixmaps.popitem(last=False)[1]
            self.pixels -= oldest.width() * oldest.height()
        return pixmap


def _render(picture: Picture, width: int, height: int, ratio: float) -> QPixmap:
    # Shadows and badges reach a little past a picture's box.
    bleed = math.ceil(0.14 * min(width, height)) + 1
    pixmap = QPixmap(width + 2 * bleed, height + 2 * bleed)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.translate(bleed / ratio, bleed / ratio)
        picture.paint(painter, QRectF(0, 0, width / ratio, height / ratio))
    return pixmap
