"""Small pictures of a count or a comparison."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter
from PySide6.QtWidgets import QSizePolicy

from razz_trainer.drills.core.explanation import Row
from razz_trainer.scene.marks import Mark
from razz_trainer.text.language import _
from razz_ui.design import palette
from razz_ui.design.drawn import Drawn, bold_font
from razz_ui.design.scale import Radius, TypeSize
from razz_ui.design.strokes import dot, edge, fill
from razz_ui.table.pictures.signs import badge

_RESULT_MARKS = {True: Mark.RIGHT, False: Mark.WRONG, None: Mark.PICKED}
_VERDICT_INKS = {True: palette.GOOD, False: palette.BAD, None: palette.TEXT}


class CardsSeen(Drawn):
    """A column for each rank, with one of its four bars lit for each card seen."""

    def __init__(self) -> None:
        super().__init__(260, 50)
        self.counts: Sequence[tuple[str, int]] = ()
        self.setAccessibleName(_("Cards seen"))

    def show_counts(self, counts: Sequence[tuple[str, int]]) -> None:
        if counts != self.counts:
            self.counts = counts
            self.setAccessibleDescription(", ".join(f"{rank}: {seen}" for rank, seen in counts))
            self.update()

    def draw(self, painter: QPainter, unit: float) -> None:
        for place, (rank, seen) in enumerate(self.counts):
            width = self.width() / len(self.counts)
            left = place * width
            self.write(
                painter,
                QRectF(left - 4, 0, width + 8, 16 * unit),
                rank,
                TypeSize.CAPTION,
                palette.TEXT,
            )
            for bar in range(4):
                rect = QRectF(left + 3 * unit, (20 + 7.5 * bar) * unit, width - 6 * unit, 5 * unit)
                if bar < seen:
                    fill(painter, rect, 2.5 * unit, palette.ACCENT)
                else:
                    fill(painter, rect.adjusted(0, 1.5 * unit, 0, -1.5 * unit), unit, palette.LINE)


class RunTrack(Drawn):
    """A tick or a cross for each answer, and a dot for each question to come."""

    _STEP = 20

    def __init__(self, places: int = 12) -> None:
        super().__init__(places * self._STEP, 18)
        self._results: Sequence[bool | None] = ()
        self._length = 0

    def show_results(self, results: Sequence[bool | None], length: int | None) -> None:
        self._results, self._length = results, length or len(results) + 1
        self.update()

    def draw(self, painter: QPainter, unit: float) -> None:
        room = min(int((self.width() + 1) / (self._STEP * unit)), self._length)
        first = max(0, min(len(self._results) + 1, self._length) - room)
        for place in range(room):
            centre = QPointF((place * self._STEP + 9) * unit, self.height() / 2)
            if first + place < len(self._results):
                badge(painter, _RESULT_MARKS[self._results[first + place]], centre, 7.5 * unit)
            else:
                dot(painter, centre, 4 * unit, palette.CONTROL_HOVER)


class AnswerSign(Drawn):
    """A mark's sign on its disc, such as a tick for a right answer."""

    def __init__(self, size: int = 24, mark: Mark = Mark.RIGHT) -> None:
        super().__init__(size, size)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._mark = mark

    def show_mark(self, mark: Mark) -> None:
        self._mark = mark
        self.update()

    def draw(self, painter: QPainter, unit: float) -> None:
        badge(painter, self._mark, QRectF(self.rect()).center(), 0.42 * self.height())


class ComparisonView(Drawn):
    """Hands set one above the other, card by card, with the deciding card ringed."""

    _ROW = 42

    def __init__(self) -> None:
        super().__init__(260, 0)
        self._rows: Sequence[Row] = ()

    def show_rows(self, rows: Sequence[Row]) -> None:
        self._rows = rows
        self.set_plain_height(len(rows) * self._ROW)
        self.setAccessibleName("; ".join(f"{row.label}: {' '.join(row.cells)}" for row in rows))
        self.update()

    def draw(self, painter: QPainter, unit: float) -> None:
        metrics = QFontMetricsF(bold_font(self, TypeSize.SMALL))
        names = max((metrics.horizontalAdvance(row.label) for row in self._rows), default=0)
        names += 8 * unit
        step = (self.width() - names) / 5
        size = self._size_within(step - 8 * unit)
        for number, row in enumerate(self._rows):
            top, height = (number * self._ROW + 3) * unit, (self._ROW - 6) * unit
            name = QRectF(0, top, names, height)
            self.write(
                painter, name, row.label, TypeSize.SMALL, palette.MUTED, Qt.AlignmentFlag.AlignLeft
            )
            for place, text in enumerate(row.cells):
                cell = QRectF(names + place * step, top, step - 3 * unit, height)
                fill(painter, cell, Radius.CONTROL * unit, palette.CARD)
                ink = palette.TEXT
                if place == row.deciding:
                    ink = _VERDICT_INKS[row.good]
                    edge(painter, cell, Radius.CONTROL * unit, ink, 2 * unit)
                elif row.deciding is not None and place > row.deciding:
                    ink = palette.MUTED
                self.write(painter, cell, text, size, ink)

    def _size_within(self, width: float) -> float:
        """The largest type, up to a heading's, at which every cell's text fits."""
        metrics = QFontMetricsF(bold_font(self, TypeSize.HEADING))
        texts = (text for row in self._rows for text in row.cells)
        widest = max(map(metrics.horizontalAdvance, texts), default=width)
        return TypeSize.HEADING * min(width / widest, 1)
