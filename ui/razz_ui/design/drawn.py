"""The base of small widgets that paint themselves, in units that follow the text's size."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

_PLAIN_TEXT_PIXELS = 14


class Drawn(QWidget):
    def __init__(self, width: int, height: int) -> None:
        super().__init__()
        self._plain_size = QSize(width, height)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    @property
    def unit(self) -> float:
        return self.fontInfo().pixelSize() / _PLAIN_TEXT_PIXELS

    def set_plain_height(self, height: int) -> None:
        self._plain_size.setHeight(height)
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return self._plain_size * self.unit

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw(painter, self.unit)

    def draw(self, painter: QPainter, unit: float) -> None:
        raise NotImplementedError

    def write(
        self,
        painter: QPainter,
        rect: QRectF,
        text: str,
        size: float,
        colour: str,
        align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignCenter,
    ) -> None:
        font = self.font()
        font.setPixelSize(max(round(size * self.unit), 1))
        font.setWeight(QFont.Weight.Bold)
        painter.setFont(font)
        painter.setPen(QColor(colour))
        painter.drawText(rect, align | Qt.AlignmentFlag.AlignVCenter, text)
