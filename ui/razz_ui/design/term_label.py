"""A label of plain text whose terms of the game can be clicked."""

from collections.abc import Iterator, Sequence
from math import ceil

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPaintEvent, QTextLayout, QTextOption
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from razz_ui.design.term_marks import TermMarks, TermPlace, TermSpan, guide_of, term_places


class TermLabel(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.marks = TermMarks(self)
        self.has_terms = True
        self.own_term = ""  # the one that this label explains, which needs no link
        self._placed: object = None  # all that the places of its terms were worked out from

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        guide = guide_of(self) if self.has_terms else None
        spans = guide.spans(self.text()) if guide else ()
        if not (spans or self.marks.places):
            self._placed = None
            return
        places, look = self.marks.places, (self.font(), self.contentsRect(), self.alignment())
        placing = spans, self.text(), self.own_term, self.isEnabled(), look
        if placing != self._placed:
            self._placed = placing
            places = list(self._places(spans)) if spans and self._takes_clicks() else []
        self.marks.paint(places, self.palette().color(self.foregroundRole()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.marks.follow(event):
            super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self.marks.follow(event):
            super().mouseReleaseEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.marks.follow(event)
        super().mouseMoveEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self.marks.follow(event)

    def _takes_clicks(self) -> bool:
        """A click on a button's label is the button's."""
        widget: QWidget | None = self
        while widget and not widget.isWindow():
            unseen = widget.testAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            if unseen or isinstance(widget, QAbstractButton):
                return False
            widget = widget.parentWidget()
        return self.isEnabled()

    def _places(self, spans: Sequence[TermSpan]) -> Iterator[TermPlace]:
        layout, origin = self._laid_out()
        text, seen = self.text(), set()
        for span in spans:
            if span.key != self.own_term:
                dotted = not (span.common or span.key in seen or self.property("role") == "hero")
                yield from term_places(layout, text, span, origin, dotted)
                seen.add(span.key)

    def _laid_out(self) -> tuple[QTextLayout, QPointF]:
        """The text broken into lines as QLabel breaks it, which it does not tell."""
        room, align, flag = self._room(), self.alignment(), Qt.AlignmentFlag
        layout = QTextLayout(self.text().replace("\n", "\N{LINE SEPARATOR}"), self.font())
        option = QTextOption(align & flag.AlignHorizontal_Mask)
        wrap = QTextOption.WrapMode
        option.setWrapMode(wrap.WordWrap if self.wordWrap() else wrap.ManualWrap)
        layout.setTextOption(option)
        leading = self.fontMetrics().leading()
        height = float(-leading)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(room.width())
            line.setPosition(QPointF(0, ceil(height + leading)))
            height = line.y() + line.ascent() + line.descent()
        layout.endLayout()
        above = 0.5 if align & flag.AlignVCenter else 1 if align & flag.AlignBottom else 0
        return layout, room.topLeft() + QPointF(0, above * (room.height() - height))

    def _room(self) -> QRectF:
        margin, indent = self.margin(), self.indent()
        if indent < 0:
            framed = self.frameWidth() > 0
            indent = self.fontMetrics().horizontalAdvance("x") // 2 - margin if framed else 0
        flag = Qt.AlignmentFlag
        left, top, right, bottom = (
            margin + (max(indent, 0) if self.alignment() & side else 0)
            for side in (flag.AlignLeft, flag.AlignTop, flag.AlignRight, flag.AlignBottom)
        )
        return QRectF(self.contentsRect().adjusted(left, top, -right, -bottom))
