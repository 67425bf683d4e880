"""The base of small widgets that paint themselves, in units that follow the text's size."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from razz_ui.design.scale import TypeSize


def unit_of(widget: QWidget) -> float:
    """The factor by which the window's size and the user's text size have scaled this widget."""
    return widget.fontInfo().pixelSize() / TypeSize.BODY


def bold_font(widget: QWidget, size: float) -> QFont:
    font = widget.font()
    font.setPixelSize(max(round(size * unit_of(widget)), 1))
    font.setWeight(QFont.Weight.Bold)
    return font


class Drawn(QWidget):
    def __init__(self, width: int, height: int) -> None:
        super().__init__()
        self._plain_size = QSize(width, height)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    @property
    def unit(self) -> float:
        return unit_of(self)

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
        """Draw one line of bold text. `size` is a `TypeSize`, or less where that would not fit."""
        painter.setFont(bold_font(self, size))
        painter.setPen(QColor(colour))
        painter.drawText(rect, align | Qt.AlignmentFlag.AlignVCenter, text)
