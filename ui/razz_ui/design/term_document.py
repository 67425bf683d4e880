"""Terms of the game that can be clicked in a text that scrolls, such as the log of a hand."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF
from PySide6.QtGui import QColor, QTextBlock, QTextCursor
from PySide6.QtWidgets import QTextEdit

from razz_ui.design import palette
from razz_ui.design.term_marks import TermGuide, TermMarks, TermPlace, guide_of, term_places

# A log says "folds" on line after line. A term has dots again after so many lines without any.
_QUIET_BLOCKS = 10


def blocks_in_view(view: QTextEdit) -> Iterator[tuple[QTextBlock, QPointF]]:
    """Each paragraph that shows, with its corner in the viewport."""
    layout, window = view.document().documentLayout(), view.viewport().rect().toRectF()
    scrolled = QPoint(view.horizontalScrollBar().value(), view.verticalScrollBar().value())
    block = view.document().begin()
    while block.isValid():
        box = layout.blockBoundingRect(block).translated(-scrolled)
        if box.top() < window.bottom() and box.bottom() > window.top():
            yield block, box.topLeft()
        block = block.next()


class DocumentTerms(QObject):
    """Marks the terms in `view`, and lives as long as it does."""

    def __init__(self, view: QTextEdit, *, in_headings: bool = True) -> None:
        super().__init__(view)
        self._view, self._in_headings = view, in_headings
        self.marks = TermMarks(view.viewport())
        self._dotted: set[tuple[int, int]] | None = None  # by block, and place in it
        view.textChanged.connect(self._forget)
        view.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            self.marks.paint(list(self._places()), QColor(palette.MUTED))
            return False
        # The view sees a press too, so that a selection can start on a term.
        return self.marks.follow(event) and event.type() == QEvent.Type.MouseButtonRelease

    def _forget(self) -> None:
        self._dotted = None

    def _text_of(self, block: QTextBlock) -> str:
        if not self._in_headings and QTextCursor(block).charFormat().font().bold():
            return ""
        return block.text()

    def _places(self) -> Iterator[TermPlace]:
        if guide := guide_of(self._view):
            for block, corner in blocks_in_view(self._view):
                text = self._text_of(block)
                for span in guide.spans(text):
                    dotted = (block.blockNumber(), span.start) in self._first_uses(guide)
                    yield from term_places(block.layout(), text, span, corner, dotted)

    def _first_uses(self, guide: TermGuide) -> set[tuple[int, int]]:
        if self._dotted is None:
            self._dotted, document = set(), self._view.document()
            last_dotted: dict[str, int] = {}
            for number in range(document.blockCount()):
                for span in guide.spans(self._text_of(document.findBlockByNumber(number))):
                    gap = number - last_dotted.get(span.key, -_QUIET_BLOCKS)
                    if gap >= _QUIET_BLOCKS and not span.common:
                        last_dotted[span.key] = number
                        self._dotted.add((number, span.start))
        return self._dotted
