"""The dealer's place at the table."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from razz_ui.design import palette
from razz_ui.design.scale import Radius, TypeSize
from razz_ui.design.strokes import edge, fill, shadow
from razz_ui.table import colours
from razz_ui.table.pictures.art import art
from razz_ui.table.pictures.cards import CARD_HEIGHT
from razz_ui.table.pictures.lettering import fit


@dataclass(frozen=True, slots=True)
class DealerPicture:
    """A tray let into the rail, with the deck lying in it."""

    caption: str
    unit: float

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        unit = self.unit
        shadow(painter, rect, Radius.CONTROL * unit, 3 * unit)
        fill(painter, rect, Radius.CONTROL * unit, colours.RAIL)
        edge(painter, rect, Radius.CONTROL * unit, colours.BRASS, 1.2 * unit)
        caption_y = 0.9 * rect.height() - 5 * unit
        line = fit(self.caption, rect.width() - 6 * unit, TypeSize.TINY, unit, bold=True)
        line.draw_centred(painter, QPointF(rect.center().x(), caption_y), palette.ACCENT)
        width = 0.72 * rect.height() - 9 * unit
        painter.translate(rect.center().x(), 0.08 * rect.height() + width / 2)
        painter.rotate(90)
        height = CARD_HEIGHT * width
        for depth in (0.15, 0.075, 0):
            card = QRectF((depth - 0.5) * width, -height / 2, width, height)
            art("cards/back").render(painter, card)
