"""A few cards, as an illustration."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QSizePolicy

from razz_trainer.rules.cards import parse_cards
from razz_ui.design.drawn import Drawn
from razz_ui.design.scale import Radius
from razz_ui.table.pictures.cards import CARD_HEIGHT, FACE_STEP, CardPicture
from razz_ui.widgets.felt_patch import paint_patch

_GAP = 0.45  # between hands, in card widths
_DIMMED_OPACITY = 0.4


class CardFan(Drawn):
    """Fanned cards on a patch of felt. A `bare` one is for a place that is felt already."""

    def __init__(self, hands: str, height: int, *, width: int = 240, bare: bool = False) -> None:
        super().__init__(width, height)
        self._bare, self._hands = bare, hands
        if bare:
            self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        self._four_colour = self._dimmed = False
        self._picture, self._pictured = QPixmap(), tuple[object, ...]()

    def show_hands(self, hands: str) -> None:
        """Show hands, written with a space between one hand and the next."""
        self._hands = hands
        self.update()

    def set_four_colour(self, on: bool) -> None:
        self._four_colour = on
        self.update()

    def set_dimmed(self, on: bool) -> None:
        self._dimmed = on
        self.update()

    def draw(self, painter: QPainter, unit: float) -> None:
        # A page of thumbnails would scroll in jerks if each were drawn from its SVGs every time.
        ratio = self.devicePixelRatioF()
        wanted = self._hands, self._four_colour, self.size(), ratio, unit
        if wanted != self._pictured:
            self._picture, self._pictured = QPixmap(self.size() * ratio), wanted
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(Qt.GlobalColor.transparent)
            with QPainter(self._picture) as inner:
                inner.setRenderHint(QPainter.RenderHint.Antialiasing)
                self._paint(inner, unit)
        painter.setOpacity(_DIMMED_OPACITY if self._dimmed else 1)
        painter.drawPixmap(0, 0, self._picture)

    def _paint(self, painter: QPainter, unit: float) -> None:
        patch = QRectF(self.rect())
        if not self._bare:
            paint_patch(painter, patch, Radius.CONTROL * unit)
        hands = [parse_cards(hand) for hand in self._hands.split()]
        if not hands:
            return
        spans = [1 + FACE_STEP * (len(hand) - 1) for hand in hands]
        total = sum(spans) + _GAP * (len(spans) - 1)
        tall, wide = (0.56, 0.86) if self._bare else (0.5, 0.82)
        width = min(tall * patch.height(), wide * patch.width() / total)
        height = CARD_HEIGHT * width
        left = patch.center().x() - total * width / 2
        for hand, span in zip(hands, spans, strict=True):
            for place, card in enumerate(hand):
                lean = place - (len(hand) - 1) / 2
                sag = 0.022 * width * (lean**2 - (len(hand) - 1) ** 2 / 8)
                painter.save()
                centre = left + (place * FACE_STEP + 0.5) * width
                painter.translate(centre, patch.center().y() + sag)
                painter.rotate(5 * lean)
                picture = CardPicture(card, four_colour=self._four_colour)
                picture.paint(painter, QRectF(-width / 2, -height / 2, width, height))
                painter.restore()
            left += (span + _GAP) * width
