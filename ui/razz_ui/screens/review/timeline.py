"""The slider of a replay, with a mark at the start of each street."""

from collections.abc import Mapping
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSlider

from razz_trainer.rules.stakes import Street
from razz_trainer.text.language import _
from razz_trainer.text.names import short_street_name, street_name
from razz_ui.design import palette
from razz_ui.design.drawn import bold_font, unit_of
from razz_ui.design.scale import Gap, TypeSize
from razz_ui.design.strokes import dot, fill

_STREET_KEYS: dict[int, bool] = {
    Qt.Key.Key_Up: False,
    Qt.Key.Key_PageUp: False,
    Qt.Key.Key_Down: True,
    Qt.Key.Key_PageDown: True,
}


class Timeline(QSlider):
    street_stepped = Signal(bool)  # forward

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._streets: Mapping[int, int] = {}
        self.setAccessibleName(_("Place in the hand"))
        self.setToolTip(_("Drag to move through the hand. Each dot starts a street."))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setPageStep(1)

    def show_hand(self, moments: int, streets: Mapping[int, int]) -> None:
        self._streets = streets
        self.blockSignals(True)
        self.setRange(0, moments - 1)
        self.setValue(0)
        self.blockSignals(False)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(160, 38) * unit_of(self)

    def x_of(self, place: int) -> float:
        margin = 12 * unit_of(self)
        return margin + (self.width() - 2 * margin) * place / max(self.maximum(), 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, start, now = unit_of(self), self.x_of(0), self.x_of(self.value())
        y = 12 * unit
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(bold_font(self, TypeSize.CAPTION))
            for end, colour in (self.x_of(self.maximum()), palette.LINE), (now, palette.ACCENT):
                fill(painter, QRectF(start, y - 2 * unit, end - start, 4 * unit), 2 * unit, colour)
            for place in self._streets:
                x = self.x_of(place)
                colour = palette.ACCENT if place <= self.value() else palette.FAINT
                dot(painter, QPointF(x, y), 4.5 * unit, colour)
            painter.setPen(palette.MUTED)
            for name, box in self._labels(painter.fontMetrics(), y + 10 * unit):
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, name)
            ring = palette.TEXT if self.hasFocus() else palette.BACKDROP
            dot(painter, QPointF(now, y), 10 * unit, ring)
            dot(painter, QPointF(now, y), 8 * unit, palette.ACCENT)

    def _labels(self, metrics: QFontMetrics, top: float) -> list[tuple[str, QRectF]]:
        """The streets' names under their marks, as long as they have room to be."""
        gap = Gap.SMALL * unit_of(self)
        for name_of in street_name, short_street_name, str:
            labels = []
            for place, street in sorted(self._streets.items()):
                name = name_of(Street(street))
                width = metrics.horizontalAdvance(name) + gap
                left = min(max(self.x_of(place) - width / 2, 0), self.width() - width)
                labels.append((name, QRectF(left, top, width, metrics.height())))
            if not any(one[1].intersects(other[1]) for one, other in pairwise(labels)):
                break
        return labels

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x = event.position().x()
        self.setValue(min(range(self.maximum() + 1), key=lambda place: abs(self.x_of(place) - x)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STREET_KEYS:
            self.street_stepped.emit(_STREET_KEYS[event.key()])
        else:
            super().keyPressEvent(event)
