"""Cards, the rings that single them out, and the dealer's deck."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from razz_trainer.rules.cards import Card
from razz_trainer.scene.parts import Mark
from razz_ui.design import palette
from razz_ui.design.scale import Radius, TypeSize
from razz_ui.design.strokes import edge, fill, grown, shade, shadow
from razz_ui.table import colours
from razz_ui.table.pictures.art import art
from razz_ui.table.pictures.lettering import fit
from razz_ui.table.pictures.signs import MARK_COLOURS, badge

# In card widths.
CARD_HEIGHT = 1.4
CORNER = 0.09
FACE_STEP = 0.44


@dataclass(frozen=True, slots=True)
class CardPicture:
    face: Card | None = None
    banded: bool = False  # a face that was dealt down keeps a band of the back's colour
    dimmed: bool = False
    four_colour: bool = False

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        radius = CORNER * rect.width()
        shadow(painter, rect, radius, 0.05 * rect.width())
        if self.face is None:
            art("cards/back").render(painter, rect)
        else:
            inks = colours.FOUR_COLOUR_INK if self.four_colour else colours.TWO_COLOUR_INK
            art(f"cards/{self.face}", inks[self.face.suit]).render(painter, rect)
        if self.banded:
            self._paint_band(painter, rect, radius)
        if self.dimmed:
            fill(painter, rect, radius, shade(colours.DIMMING))

    @staticmethod
    def _paint_band(painter: QPainter, rect: QRectF, radius: float) -> None:
        top = round(0.895 * rect.height())
        painter.save()
        painter.setClipRect(QRectF(0, top, rect.width() + 1, rect.height()))
        fill(painter, grown(rect, -0.012 * rect.width()), radius, QColor(colours.CARD_BACK))
        painter.restore()


@dataclass(frozen=True, slots=True)
class RingPicture:
    """A ring around the visible part of a card, drawn above the rest of the hand."""

    mark: Mark

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        height = rect.height()
        line = 0.036 * height
        ring = grown(rect, 0.55 * line)
        radius = 0.085 * height
        edge(painter, grown(ring, 0.3 * line), radius + 0.3 * line, palette.BACKDROP, 1.6 * line)
        # White, which marks a picked seat, would be lost on a card.
        colour = palette.ACCENT if self.mark is Mark.PICKED else MARK_COLOURS[self.mark]
        edge(painter, ring, radius, colour, line)
        badge(painter, self.mark, QPointF(0.16 * height, 0.79 * height), 0.105 * height)


@dataclass(frozen=True, slots=True)
class KeyPicture:
    """The key that picks a card."""

    key: str

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        side = rect.width()
        fill(painter, rect, 0.22 * side, palette.ACCENT)
        line = fit(self.key, side, TypeSize.SMALL, side / 23, bold=True)
        line.draw_centred(painter, rect.center(), palette.ON_ACCENT)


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
        for depth in (0.15, 0.075, 0):
            card = QRectF((depth - 0.5) * width, -0.7 * width, width, 1.4 * width)
            art("cards/back").render(painter, card)
