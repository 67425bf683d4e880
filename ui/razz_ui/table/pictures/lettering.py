"""One line of plain text, made to fit."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QGuiApplication, QPainter

from razz_ui.design.scale import TypeSize

NARROWEST = 0.8  # the share of its width that text may be squeezed to


@dataclass(frozen=True, slots=True)
class FittedText:
    text: str
    font: QFont
    squeeze: float
    width: float

    def draw(self, painter: QPainter, left: float, middle: float, colour: str) -> None:
        painter.save()
        painter.setFont(self.font)
        painter.setPen(QColor(colour))
        painter.translate(left, middle + QFontMetricsF(self.font).capHeight() / 2)
        painter.scale(self.squeeze, 1)
        painter.drawText(QPointF(), self.text)
        painter.restore()

    def draw_centred(self, painter: QPainter, centre: QPointF, colour: str) -> None:
        self.draw(painter, centre.x() - self.width / 2, centre.y(), colour)


def smallest_type(unit: float) -> int:
    """In pixels. Enlarged text may shrink back to the smallest size that plain text has."""
    return max(round(TypeSize.TINY * max(min(unit, 1), unit / 1.4)), 1)


def fit(text: str, room: float, size: TypeSize, unit: float, *, bold: bool = False) -> FittedText:
    """Shrink the text as far as stays readable, then narrow it, and only then cut it short."""
    text = " ".join(text.split())
    font = QGuiApplication.font()
    font.setWeight(QFont.Weight.Bold if bold else QFont.Weight.Medium)
    # Hinted widths change with the pixel ratio, and would not match what is measured here.
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    smallest = smallest_type(unit)
    for pixels in range(max(round(size * unit), smallest), smallest - 1, -1):
        font.setPixelSize(pixels)
        width = QFontMetricsF(font).horizontalAdvance(text)
        if width <= room:
            return FittedText(text, font, 1.0, width)
    if width * NARROWEST <= room:
        return FittedText(text, font, room / width, room)
    metrics = QFontMetricsF(font)
    text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room / 0.9)
    return FittedText(text, font, 0.9, 0.9 * metrics.horizontalAdvance(text))
