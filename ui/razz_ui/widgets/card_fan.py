"""A few cards on a patch of felt, as an illustration."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from razz_trainer.rules.cards import parse_cards
from razz_ui.design.drawn import Drawn
from razz_ui.design.scale import Radius
from razz_ui.design.strokes import edge, fill
from razz_ui.table import colours
from razz_ui.table.pictures.cards import CARD_HEIGHT, FACE_STEP, CardPicture


class CardFan(Drawn):
    def __init__(self, hands: str, height: int) -> None:
        super().__init__(240, height)
        self._four_colour = False
        self.show_hands(hands)

    def show_hands(self, hands: str) -> None:
        """Show hands, written with a space between one hand and the next."""
        self._hands = [parse_cards(hand) for hand in hands.split()]
        self.update()

    def set_four_colour(self, on: bool) -> None:
        self._four_colour = on
        self.update()

    def draw(self, painter: QPainter, unit: float) -> None:
        patch = QRectF(self.rect())
        light = QRadialGradient(patch.center(), 0.62 * patch.width())
        light.setStops([(0.0, QColor(colours.FELT_LIT)), (1.0, QColor(colours.FELT_EDGE))])
        fill(painter, patch, Radius.TILE * unit, light)
        edge(painter, patch, Radius.TILE * unit, colours.FELT_EDGE, unit)

        # In card widths: the step between cards of one hand, and the gap between hands.
        step, gap = FACE_STEP, 0.45
        spans = [1 + step * (len(hand) - 1) for hand in self._hands]
        total = sum(spans) + gap * (len(spans) - 1)
        width = min(0.47 * patch.height(), 0.82 * patch.width() / total)
        height = CARD_HEIGHT * width
        left = patch.center().x() - total * width / 2
        for hand, span in zip(self._hands, spans, strict=True):
            for place, card in enumerate(hand):
                lean = place - (len(hand) - 1) / 2
                sag = 0.022 * width * (lean**2 - (len(hand) - 1) ** 2 / 8)
                painter.save()
                painter.translate(left + (place * step + 0.5) * width, patch.center().y() + sag)
                painter.rotate(5 * lean)
                picture = CardPicture(card, four_colour=self._four_colour)
                picture.paint(painter, QRectF(-width / 2, -height / 2, width, height))
                painter.restore()
            left += (span + gap) * width
