"""Stacks of chips, with no label."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from razz_ui.design.strokes import shade
from razz_ui.table.pictures.art import art

# In chip widths.
CHIP_HEIGHT, THICKNESS, STACK_STEP = 0.75, 0.125, 1.0


def paint_pile(painter: QPainter, pile: list[tuple[int, int]], foot: QPointF, size: float) -> None:
    """Stand the stacks in a row, centred on `foot`."""
    for index, (value, count) in enumerate(pile):
        left = foot.x() + (index - len(pile) / 2) * STACK_STEP * size
        chip = QRectF(left, foot.y() - CHIP_HEIGHT * size, size, CHIP_HEIGHT * size)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(shade(0.25))
        painter.drawEllipse(chip.adjusted(-0.04 * size, 0.2 * size, 0.06 * size, 0.08 * size))
        for level in range(count):
            art(f"chips/{value}").render(painter, chip.translated(0, -level * THICKNESS * size))
