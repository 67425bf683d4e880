"""A ring that fills as something is mastered."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QSizePolicy

from razz_trainer.scene.marks import Mark
from razz_ui.design import palette
from razz_ui.design.drawn import Drawn
from razz_ui.design.icons import draw_icon
from razz_ui.design.scale import TypeSize
from razz_ui.design.strokes import dot, grown, shade
from razz_ui.table.pictures.signs import badge

_TURN = 360 * 16  # in Qt's units of angle
_MOST_GROWTH = 1.9  # where its place leaves it room


class Ring(Drawn):
    """It holds a short text. With none, a full ring becomes a tick."""

    def __init__(
        self, side: int = 32, size: TypeSize = TypeSize.SMALL, colour: str = palette.GOOD
    ) -> None:
        super().__init__(side, side)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._size, self._colour = size, colour
        self.share, self.text, self._icon = 0.0, "", ""

    def show_share(self, share: float, text: str = "", icon: str = "") -> None:
        self.share, self.text, self._icon = share, text, icon
        self.setAccessibleName(text)
        self.update()

    def draw(self, painter: QPainter, unit: float) -> None:
        plain = self.sizeHint().width()
        side = min(max(0.8 * min(self.width(), self.height()), plain), _MOST_GROWTH * plain)
        centre = QRectF(self.rect()).center()
        whole = grown(QRectF(centre, centre), side / 2)
        if self.share == 1 and not self.text:
            badge(painter, Mark.RIGHT, whole.center(), 0.42 * whole.width())
            return
        if self._icon:
            dot(painter, whole.center(), 0.46 * whole.width(), palette.CONTROL_HOVER)
            draw_icon(painter, self._icon, grown(whole, -0.24 * whole.width()), palette.TEXT)
            return
        thickness = 1.5 * unit + 0.05 * whole.width()
        circle = grown(whole, -thickness / 2 - unit)
        painter.setPen(QPen(shade(0.16, palette.TEXT), thickness))
        painter.drawEllipse(circle)
        if self.share:
            painter.setPen(QPen(QColor(self._colour), thickness, c=Qt.PenCapStyle.RoundCap))
            painter.drawArc(circle, _TURN // 4, -round(self.share * _TURN))
        self.write(painter, whole, self.text, self._size * side / plain, palette.TEXT)
