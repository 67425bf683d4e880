"""Small pictures of which lessons are finished, and of the steps within one."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from razz_trainer.scene.marks import Mark
from razz_ui.design import palette
from razz_ui.design.drawn import Drawn
from razz_ui.design.scale import TypeSize
from razz_ui.design.strokes import fill
from razz_ui.table.pictures.signs import badge


class LessonDisc(Drawn):
    """A lesson's number, or a tick once it is finished."""

    def __init__(self, number: int) -> None:
        super().__init__(28, 28)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._number = number
        self.finished = self._next = False

    def show_state(self, *, finished: bool, is_next: bool) -> None:
        self.finished, self._next = finished, is_next
        self.update()

    def draw(self, painter: QPainter, unit: float) -> None:
        disc = QRectF(unit, unit, 26 * unit, 26 * unit)
        if self.finished:
            badge(painter, Mark.RIGHT, disc.center(), 12 * unit)
            return
        fill(painter, disc, 13 * unit, palette.ACCENT if self._next else palette.CONTROL_HOVER)
        ink = palette.ON_ACCENT if self._next else palette.TEXT
        self.write(painter, disc, str(self._number), TypeSize.SMALL, ink)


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
