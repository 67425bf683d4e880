"""The few cards that picture a term, in a row."""

from functools import lru_cache
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from razz_trainer.rules.cards import parse_recorded_cards
from razz_ui.table.pictures.cards import CARD_HEIGHT, FACE_STEP, CardPicture

CARD_WIDTH = 42  # in units
# In card widths.
_GROUP_GAP, _SHADOW_ROOM = 0.2, 0.08


@lru_cache(maxsize=64)
def card_strip(cards: str, width: int, ratio: float, four_colour: bool) -> QImage:
    """Draw a term's `cards`, each `width` wide."""
    placed, left = [], _SHADOW_ROOM
    for group in cards.split():
        for face in parse_recorded_cards(group):
            placed.append((face, left))
            left += FACE_STEP
        left += 1 - FACE_STEP + _GROUP_GAP
    size = placed[-1][1] + 1 + _SHADOW_ROOM, CARD_HEIGHT + 2 * _SHADOW_ROOM
    across, down = (ceil(side * width * ratio) for side in size)
    image = QImage(across, down, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for face, left in placed:
            place = QRectF(left * width, _SHADOW_ROOM * width, width, CARD_HEIGHT * width)
            CardPicture(face, four_colour=four_colour).paint(painter, place)
    return image
