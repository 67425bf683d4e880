"""The coach's small pictures: the sign of a verdict, and equity beside its price."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from razz_trainer.scene.marks import Mark
from razz_trainer.text.numbers import percent_label
from razz_ui.design import palette
from razz_ui.design.drawn import Drawn
from razz_ui.design.scale import Radius, TypeSize
from razz_ui.design.strokes import dot, fill
from razz_ui.table.pictures.signs import badge

TONES = {Mark.RIGHT: "good", None: "accent", Mark.WRONG: "bad"}


class VerdictSign(Drawn):
    """A tick, a cross, or the waves of “about equal”."""

    def __init__(self, side: int) -> None:
        super().__init__(side, side)
        self._mark: Mark | None = Mark.RIGHT

    def show_mark(self, mark: Mark | None) -> None:
        self._mark = mark
        self.update()

    def draw(self, painter: QPainter, unit: float) -> None:
        centre, radius = QRectF(self.rect()).center(), 0.43 * min(self.width(), self.height())
        if self._mark is not None:
            badge(painter, self._mark, centre, radius)
            return
        dot(painter, centre, radius, palette.ACCENT)
        waves = QPainterPath()
        for level in (-0.24, 0.24):
            points = ((-0.5, 0.06), (-0.15, -0.4), (0.15, 0.4), (0.5, -0.06))
            start, *curve = (centre + QPointF(x, level + y) * radius for x, y in points)
            waves.moveTo(start)
            waves.cubicTo(*curve)
        pen = QPen(QColor(palette.BACKDROP), 0.2 * radius, c=Qt.PenCapStyle.RoundCap)
        painter.strokePath(waves, pen)


class EquityBar(Drawn):
    """A bar filled as far as the equity, with a labelled notch at each price of a call."""

    _BAR, _LABELS = 14, 18  # heights

    def __init__(self) -> None:
        super().__init__(200, self._BAR)
        self._equity = 0.0
        self._prices: Sequence[float] = ()

    def show_shares(self, equity: float, prices: Sequence[float]) -> None:
        """There are two prices at most."""
        self._equity, self._prices = equity, sorted(prices)
        self.set_plain_height(self._BAR + self._LABELS * bool(prices))
        self.update()

    def draw(self, painter: QPainter, unit: float) -> None:
        track = QRectF(0, 3 * unit, self.width(), 8 * unit)
        fill(painter, track, Radius.BAR * unit, palette.CONTROL_HOVER)
        track.setWidth(self._equity * self.width())
        fill(painter, track, Radius.BAR * unit, palette.ACCENT)
        for price in self._prices:
            notch = QRectF(price * self.width() - unit, 0, 2 * unit, self._BAR * unit)
            fill(painter, notch.adjusted(-unit, 0, unit, 0), 0, palette.PANEL)
            fill(painter, notch, unit, palette.TEXT)
        if self._prices:
            self._label_prices(painter, unit)

    def _label_prices(self, painter: QPainter, unit: float) -> None:
        """One label serves both notches, since they may be too close for one each."""
        text = " – ".join(map(percent_label, self._prices))
        width = self.fontMetrics().horizontalAdvance(text)
        middle = self.width() * (self._prices[0] + self._prices[-1]) / 2
        left = min(max(middle - width / 2, 0), self.width() - width)
        box = QRectF(left, self._BAR * unit, width, self._LABELS * unit)
        self.write(painter, box, text, TypeSize.CAPTION, palette.TEXT)
