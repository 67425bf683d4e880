"""The ring that singles a card out, and the sign or key that lies beside it."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from razz_trainer.scene.marks import Mark
from razz_ui.design import palette
from razz_ui.design.scale import TypeSize
from razz_ui.design.strokes import edge, fill, grown
from razz_ui.table.pictures.lettering import fit
from razz_ui.table.pictures.signs import MARK_COLOURS, badge


@dataclass(frozen=True, slots=True)
class RingPicture:
    """A ring around the visible part of a card, drawn above the rest of the hand."""

    mark: Mark

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        height = rect.height()
        line = min(0.036 * height, 2 + 0.016 * height)
        ring = grown(rect, 0.55 * line)
        radius = 0.085 * height
        edge(painter, grown(ring, 0.3 * line), radius + 0.3 * line, palette.BACKDROP, 1.6 * line)
        # White, which marks a picked seat, would be lost on a card.
        colour = palette.ACCENT if self.mark is Mark.PICKED else MARK_COLOURS[self.mark]
        pen = QPen(QColor(colour), line)
        if self.mark is Mark.MISSED:
            pen.setCapStyle(Qt.PenCapStyle.FlatCap)
            pen.setDashPattern([2.4, 1.4])
        painter.setPen(pen)
        painter.drawRoundedRect(grown(ring, -line / 2), radius - line / 2, radius - line / 2)


@dataclass(frozen=True, slots=True)
class SignPicture:
    """The sign of a card's mark."""

    mark: Mark
    under: bool  # it lies under its card, and not over it

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        painter.translate(rect.center())
        if self.mark is Mark.TO_ACT:
            # The arrow points at the card.
            painter.rotate(90 if self.under else -90)
        badge(painter, self.mark, QPointF(), 0.47 * rect.width())


@dataclass(frozen=True, slots=True)
class KeyPicture:
    """The key that picks a card."""

    key: str

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        side = rect.width()
        fill(painter, rect, 0.22 * side, palette.ACCENT)
        line = fit(self.key, side, TypeSize.SMALL, side / 21, bold=True)
        line.draw_centred(painter, rect.center(), palette.ON_ACCENT)
