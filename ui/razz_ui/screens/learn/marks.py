"""A small picture of the steps of a lesson."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from razz_ui.design import palette
from razz_ui.design.drawn import Drawn
from razz_ui.design.strokes import fill


class StepTrack(Drawn):
    """A bar for each step. Those reached are lit, and thicker."""

    def __init__(self) -> None:
        super().__init__(120, 12)
        self._place, self._length = 0, 1

    def show_place(self, place: int, length: int) -> None:
        self._place, self._length = place, length
        self.update()

    def draw(self, painter: QPainter, unit: float) -> None:
        width = min(self.width() / self._length, 26 * unit)
        for step in range(self._length):
            reached = step <= self._place
            height = (7 if reached else 3) * unit
            bar = QRectF(step * width, (self.height() - height) / 2, 0.82 * width, height)
            radius = min(bar.width(), height) / 2
            fill(painter, bar, radius, palette.ACCENT if reached else palette.CONTROL_HOVER)
