"""The log of the hand, with the reason under each ruling."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QRegion,
    QResizeEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QFrame, QTextEdit

from razz_trainer.text.language import _
from razz_trainer.text.narration import Line, Style
from razz_ui.design import palette
from razz_ui.design.boxes import Sides, column, frame
from razz_ui.design.controls import caption, unbroken
from razz_ui.design.drawn import unit_of
from razz_ui.design.scale import Gap, TypeSize
from razz_ui.design.term_document import DocumentTerms

_LEAST_LINES = 3
_INKS = {
    Style.HEADING: (palette.MUTED, QFont.Weight.Bold),
    Style.ACTION: (palette.TEXT, QFont.Weight.Normal),
    Style.RULING: (palette.TEXT, QFont.Weight.Normal),
    Style.RESULT: (palette.GOOD, QFont.Weight.DemiBold),
}


def log_section(log: "HandLog") -> QFrame:
    """The log under its caption, set apart from what is above it."""
    layout = column(caption(_("This hand")), log, gap=Gap.SMALL, margins=Sides(top=Gap.LARGE))
    return frame(layout, "ruled")


class HandLog(QTextEdit):
    def __init__(self) -> None:
        super().__init__()
        self._lines: Sequence[Line] = ()
        self.setAccessibleName(_("This hand"))
        self.setReadOnly(True)
        self.terms = DocumentTerms(self)
        self.setUndoRedoEnabled(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.document().setDocumentMargin(0)
        self.verticalScrollBar().rangeChanged.connect(self._scroll_to_end)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, _LEAST_LINES * self.fontMetrics().lineSpacing())

    def show_lines(self, lines: Sequence[Line]) -> None:
        if lines[: len(self._lines)] != self._lines:
            self.clear()
            self._lines = ()
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.beginEditBlock()
        for line in lines[len(self._lines) :]:
            colour, weight = _INKS[line.style]
            space = Gap.LARGE if line.style is Style.HEADING else Gap.SMALL
            self._add(cursor, line.text, colour, weight, TypeSize.BODY, space)
            if line.reason:
                muted = palette.MUTED, QFont.Weight.Normal
                self._add(cursor, line.reason, *muted, TypeSize.CAPTION, Gap.NONE)
        cursor.endEditBlock()
        self._lines = lines
        self._hide_cut_lines()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._hide_cut_lines()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self._hide_cut_lines()

    def _hide_cut_lines(self) -> None:
        view = self.viewport()
        spans = list(self._line_spans())
        top = min((start for start, _end in spans if start >= 0), default=0)
        bottom = min((start for start, end in spans if end > view.height()), default=view.height())
        bottom = min(bottom, view.height())
        view.setMask(QRegion(0, top, view.width(), bottom - top))
        view.update()

    def _line_spans(self) -> Iterator[tuple[int, int]]:
        """The top and bottom of each line of text, in the viewport."""
        document, scrolled = self.document(), self.verticalScrollBar().value()
        for number in range(document.blockCount()):
            block = document.findBlockByNumber(number)
            top = document.documentLayout().blockBoundingRect(block).top() - scrolled
            for line in map(block.layout().lineAt, range(block.layout().lineCount())):
                yield int(top + line.y()), int(top + line.y() + line.height())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and (lines := self._lines):
            self.show_lines(())
            self.show_lines(lines)

    def _add(
        self,
        cursor: QTextCursor,
        text: str,
        colour: str,
        weight: QFont.Weight,
        size: TypeSize,
        space: Gap,
    ) -> None:
        unit = unit_of(self)
        font = self.font()
        font.setPixelSize(round(size * unit))
        font.setWeight(weight)
        letters = QTextCharFormat()
        letters.setFont(font)
        letters.setForeground(QColor(colour))
        if not cursor.atStart():
            block = QTextBlockFormat()
            block.setTopMargin(space * unit)
            cursor.insertBlock(block)
        cursor.insertText(unbroken(text), letters)

    def _scroll_to_end(self, _least: int, most: int) -> None:
        self.verticalScrollBar().setValue(most)
