"""The story of the hand, with the reason under each ruling."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QFont, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from razz_trainer.text.language import _
from razz_trainer.text.narration import Line, Style
from razz_ui.design import palette
from razz_ui.design.controls import unbroken

_INKS = {
    Style.HEADING: (palette.ACCENT, QFont.Weight.Bold),
    Style.ACTION: (palette.TEXT, QFont.Weight.Normal),
    Style.RULING: (palette.TEXT, QFont.Weight.DemiBold),
    Style.RESULT: (palette.GOOD, QFont.Weight.DemiBold),
}


class HandLog(QTextEdit):
    def __init__(self) -> None:
        super().__init__()
        self._lines: Sequence[Line] = ()
        self.setAccessibleName(_("This hand"))
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.document().setDocumentMargin(0)
        self.verticalScrollBar().rangeChanged.connect(self._follow)

    def show_lines(self, lines: Sequence[Line]) -> None:
        if lines[: len(self._lines)] != self._lines:
            self.clear()
            self._lines = ()
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.beginEditBlock()
        for line in lines[len(self._lines) :]:
            colour, weight = _INKS[line.style]
            space = 0.8 if line.style is Style.HEADING else 0.3
            self._add(cursor, line.text, colour, weight, size=1.0, space=space)
            if line.reason:
                self._add(cursor, line.reason, palette.MUTED, QFont.Weight.Normal, 0.88, 0.05)
        cursor.endEditBlock()
        self._lines = lines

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
        size: float,
        space: float,
    ) -> None:
        pixels = self.fontInfo().pixelSize()
        font = self.font()
        font.setPixelSize(round(size * pixels))
        font.setWeight(weight)
        letters = QTextCharFormat()
        letters.setFont(font)
        letters.setForeground(QColor(colour))
        if not cursor.atStart():
            block = QTextBlockFormat()
            block.setTopMargin(space * pixels)
            cursor.insertBlock(block)
        cursor.insertText(unbroken(text), letters)

    def _follow(self, _least: int, most: int) -> None:
        self.verticalScrollBar().setValue(most)
