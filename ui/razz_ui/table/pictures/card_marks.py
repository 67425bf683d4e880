"""The ring that singles a card out, and the key that picks it."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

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
