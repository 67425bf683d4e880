"""A large button that shows its key, and that can ignore input for a moment."""

from collections.abc import Callable

from PySide6.QtCore import QDeadlineTimer, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF

from razz_ui.design import palette
from razz_ui.design.controls import Button
from razz_ui.design.strokes import fill, shade

ENTER = "Enter"
# Longer than the gap within a double click, and shorter than reading a new label takes.
GUARD_MS = 300

_RETURN_ARROW = (
    ((0.22, -0.2), (0.22, 0.08), (-0.22, 0.08)),
    ((-0.07, -0.08), (-0.23, 0.08), (-0.07, 0.24)),
)


class KeyButton(Button):
    def __init__(self, text: str, key: str, on_click: Callable[[], object], tone: str = "") -> None:
        super().__init__(text, self._act, "keyed", tone)
        self.key = key
        self._on_click = on_click
        self._guard = QDeadlineTimer(0)
        self.setAccessibleDescription(key)

    def guard(self) -> None:
        """Ignore clicks for a moment. Call it whenever the button's meaning changes."""
        self._guard.setRemainingTime(GUARD_MS)

    def is_guarded(self) -> bool:
        return not self._guard.hasExpired()

    def _act(self) -> None:
        if not self.is_guarded():
            self._on_click()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        side = 0.5 * self.height()
        cap = QRectF(self.width() - 1.45 * side, (self.height() - side) / 2, side, side)
        bright = self.property("tone") == "accent" and self.isEnabled()
        ink = palette.ON_ACCENT if bright else palette.TEXT if self.isEnabled() else palette.FAINT
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill(painter, cap, side / 4, shade(0.14 if bright else 0.28))
            painter.setPen(QPen(QColor(ink), side / 14, c=Qt.PenCapStyle.RoundCap))
            if self.key == ENTER:
                for stroke in _RETURN_ARROW:
                    points = [cap.center() + QPointF(x, y) * side for x, y in stroke]
                    painter.drawPolyline(QPolygonF(points))
                return
            font = self.font()
            font.setPixelSize(round(side / 2))
            painter.setFont(font)
            painter.drawText(cap, Qt.AlignmentFlag.AlignCenter, self.key)
