"""The slider of a replay, with a mark at the start of each street."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSlider

from razz_trainer.text.language import _
from razz_ui.design import palette
from razz_ui.table.pictures.drawing import fill, grown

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
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setPageStep(1)

    def show_hand(self, moments: int, streets: Mapping[int, int]) -> None:
        self._streets = streets
        self.blockSignals(True)
        self.setRange(0, moments - 1)
        self.setValue(0)
        self.blockSignals(False)
        self.update()

    @property
    def _unit(self) -> float:
        return self.fontInfo().pixelSize() / 14

    def sizeHint(self) -> QSize:
        return QSize(160, 38) * self._unit

    def x_of(self, place: int) -> float:
        margin = 12 * self._unit
        return margin + (self.width() - 2 * margin) * place / max(self.maximum(), 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, now = self._unit, self.x_of(self.value())
        y, font = 12 * unit, self.font()
        font.setPixelSize(round(11.5 * unit))
        font.setWeight(QFont.Weight.Bold)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font)

            def dot(x: float, radius: float, colour: str) -> None:
                fill(painter, grown(QRectF(QPointF(x, y), QPointF(x, y)), radius), radius, colour)

            for end, colour in (self.x_of(self.maximum()), palette.LINE), (now, palette.ACCENT):
                fill(
                    painter,
                    QRectF(self.x_of(0), y - 2 * unit, end - self.x_of(0), 4 * unit),
                    2 * unit,
                    colour,
                )
            for place, street in self._streets.items():
                x = self.x_of(place)
                dot(x, 4.5 * unit, palette.ACCENT if place <= self.value() else palette.FAINT)
                painter.setPen(QColor(palette.MUTED))
                box = QRectF(x - 10 * unit, y + 10 * unit, 20 * unit, 15 * unit)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(street))
            dot(now, 10 * unit, palette.TEXT if self.hasFocus() else palette.BACKDROP)
            dot(now, 8 * unit, palette.ACCENT)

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
