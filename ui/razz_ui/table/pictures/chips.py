"""Bets, winnings and the pot."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from razz_trainer.scene.marks import Mark
from razz_trainer.scene.parts import Chips
from razz_ui.design import palette
from razz_ui.design.scale import TypeSize
from razz_ui.design.strokes import edge, fill, shade
from razz_ui.table import colours
from razz_ui.table.pictures.art import art
from razz_ui.table.pictures.lettering import fit
from razz_ui.table.pictures.signs import sign

# In chip widths.
CHIP_HEIGHT, THICKNESS, STACK_STEP = 0.75, 0.125, 1.0


def stacks(amount: int, most_stacks: int, tallest: int) -> list[tuple[int, int]]:
    """Split an amount into stacks, each a chip value and a height. They may add up to less."""
    found = []
    for value in sorted(colours.CHIP_COLOURS, reverse=True):
        count, amount = divmod(max(amount, 0), value)
        if count:
            found.append((value, min(count, tallest)))
    return found[:most_stacks]


def _paint_pile(painter: QPainter, pile: list[tuple[int, int]], foot: QPointF, size: float) -> None:
    """Stand the stacks in a row, centred on `foot`."""
    for index, (value, count) in enumerate(pile):
        left = foot.x() + (index - len(pile) / 2) * STACK_STEP * size
        chip = QRectF(left, foot.y() - CHIP_HEIGHT * size, size, CHIP_HEIGHT * size)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(shade(0.25))
        painter.drawEllipse(chip.adjusted(-0.04 * size, 0.2 * size, 0.06 * size, 0.08 * size))
        for level in range(count):
            art(f"chips/{value}").render(painter, chip.translated(0, -level * THICKNESS * size))


@dataclass(frozen=True, slots=True)
class StakePicture:
    """A seat's chips and their label: side by side in a low box, else one over the other."""

    chips: Chips
    won: bool
    unit: float

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        unit = self.unit
        star = 12 * unit if self.won else 0
        line = fit(
            self.chips.label, rect.width() - 8 * unit - star, TypeSize.SMALL, unit, bold=True
        )
        width = min(line.width + star + 12 * unit, rect.width()) if line.text else 0
        label = QRectF(0, 0, width, 17 * unit)
        if rect.height() > 32 * unit:
            size = 19 * unit
            pile = stacks(self.chips.amount, 3, 4)
            label.moveCenter(QPointF(rect.center().x(), rect.bottom() - label.height() / 2))
            foot = QPointF(rect.center().x(), label.top() - 0.5 * unit)
        else:
            size = min(21 * unit, rect.height() / 1.2)
            room = int(max(rect.width() - width - 3 * unit, 0) / size)
            pile = stacks(self.chips.amount, min(room, 3), 4)
            pile_width = len(pile) * size + 3 * unit * bool(pile)
            left = (rect.width() - pile_width - width) / 2
            base = rect.center().y() + 0.5 * size
            foot = QPointF(left + len(pile) * size / 2, base)
            label.moveBottomLeft(QPointF(left + pile_width, base))
        _paint_pile(painter, pile, foot, size)
        if not line.text:
            return
        fill(painter, label, label.height() / 2, palette.ACCENT if self.won else colours.INLAID)
        ink = palette.ON_ACCENT if self.won else colours.ON_FELT
        line.draw_centred(painter, label.center() + QPointF(star / 2, 0), ink)
        if self.won:
            centre = label.center() - QPointF(line.width / 2 + unit, 0)
            sign(painter, Mark.WINNER, centre, 7 * unit, ink)


@dataclass(frozen=True, slots=True)
class PotPicture:
    chips: Chips
    unit: float

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        unit = self.unit
        label = QRectF(0, rect.bottom() - 23 * unit, rect.width(), 23 * unit)
        foot = QPointF(rect.center().x(), label.top() - 4 * unit)
        _paint_pile(painter, stacks(self.chips.amount, 4, 6), foot, 26 * unit)
        line = fit(self.chips.label, rect.width() - 12 * unit, TypeSize.LEAD, unit, bold=True)
        if line.text:
            spare = max(rect.width() - line.width - 28 * unit, 0) / 2
            label.adjust(spare, 0, -spare, 0)
            fill(painter, label, label.height() / 2, colours.INLAID)
            edge(painter, label, label.height() / 2, shade(0.45, colours.BRASS), unit)
            line.draw_centred(painter, label.center(), colours.ON_FELT)


@dataclass(frozen=True, slots=True)
class CaptionPicture:
    """Words on the felt, one to a line, or in columns when the lines run out."""

    captions: tuple[str, ...]
    line_height: float
    unit: float

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        rows = max(round(rect.height() / self.line_height), 1)
        columns = math.ceil(len(self.captions) / rows)
        gap = 12 * self.unit
        room = (rect.width() + gap) / columns - gap
        # Captions that share a size look calmer than ones shrunk each to its own.
        size = TypeSize.CAPTION if columns == 1 else TypeSize.TINY
        lines = [fit(caption, room, size, self.unit) for caption in self.captions]
        pitch = max(line.width for line in lines) + gap
        for index, line in enumerate(lines):
            row, column = divmod(index, columns)
            in_row = min(columns, len(lines) - row * columns)
            x = rect.center().x() + (column - (in_row - 1) / 2) * pitch
            line.draw_centred(painter, QPointF(x, (row + 0.5) * self.line_height), colours.ON_FELT)
