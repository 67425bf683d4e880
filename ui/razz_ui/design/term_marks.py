"""Dots under the terms of the game, and the click that opens one.

The text itself is never touched. The dots are painted under it, so it can stay plain.
"""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen, QTextLayout
from PySide6.QtWidgets import QWidget

from razz_ui.design import palette

_UNDER_BASELINE = 0.6  # as a share of the font's descent
_DOTS = (0.01, 2.6)  # a dot and the gap after it, in widths of the pen


class TermSpan(NamedTuple):
    key: str
    start: int
    end: int
    common: bool  # it opens as any other does, but has no dots


class TermGuide(QObject):
    """Knows the terms. A window has one as its child, which serves its dialogs too."""

    def spans(self, text: str) -> Sequence[TermSpan]:
        raise NotImplementedError

    def open_term(self, key: str, source: QWidget, beside: QRect) -> None:
        raise NotImplementedError

    def list_terms(self) -> None:
        raise NotImplementedError


def guide_of(widget: QWidget) -> TermGuide | None:
    window = widget.window()
    while parent := window.parentWidget():
        window = parent.window()
    return window.findChild(TermGuide, options=Qt.FindChildOption.FindDirectChildrenOnly)


class TermPlace(NamedTuple):
    """Where a term lies. One that is broken over two lines has two places."""

    key: str
    box: QRectF
    underline: float
    dotted: bool


def term_places(
    layout: QTextLayout, text: str, span: TermSpan, origin: QPointF, dotted: bool
) -> Iterator[TermPlace]:
    # Qt counts in UTF-16, where an emoji in a player's name is two letters.
    start, end = (len(text[:at].encode("utf-16-le", "replace")) // 2 for at in span[1:3])
    for line in map(layout.lineAt, range(layout.lineCount())):
        first, last = max(start, line.textStart()), min(end, line.textStart() + line.textLength())
        if first < last:
            left, right = (line.cursorToX(at)[0] for at in (first, last))  # type: ignore[index]
            right = min(right, line.naturalTextRect().right())
            box = QRectF(left, line.y(), right - left, line.height()).translated(origin)
            underline = box.top() + line.ascent() + ceil(_UNDER_BASELINE * line.descent())
            yield TermPlace(span.key, box, underline, dotted)


class TermMarks:
    """The terms on one widget: it paints their dots, and follows the pointer over them."""

    def __init__(self, canvas: QWidget) -> None:
        self.places: Sequence[TermPlace] = ()
        self._canvas = canvas
        self._hovered: TermPlace | None = None
        self._pressed: TermPlace | None = None

    def place_at(self, point: QPointF) -> TermPlace | None:
        return next((place for place in self.places if place.box.contains(point)), None)

    def paint(self, places: Sequence[TermPlace], ink: QColor) -> None:
        self.places = places
        if self._hovered not in places:
            self._hover(None)
        if not places:
            return
        self._canvas.setMouseTracking(True)
        with QPainter(self._canvas) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place in places:
                pen = QPen(ink, max(1.3, place.box.height() / 15), c=Qt.PenCapStyle.RoundCap)
                if place == self._hovered:
                    pen.setColor(QColor(palette.ACCENT))
                elif place.dotted:
                    pen.setDashPattern(_DOTS)
                else:
                    continue
                painter.setPen(pen)
                y = min(place.underline, self._canvas.height() - 1.0, place.box.bottom() - 0.5)
                painter.drawLine(QPointF(place.box.left() + 1, y), QPointF(place.box.right(), y))

    def follow(self, event: QEvent) -> bool:
        """Follow the pointer, and return whether the event was a click on a term."""
        kind = event.type()
        if kind == QEvent.Type.Leave:
            self._hover(None)
        if not isinstance(event, QMouseEvent):
            return False
        place = self.place_at(event.position())
        if kind == QEvent.Type.MouseMove:
            self._hover(place)
        elif event.button() != Qt.MouseButton.LeftButton:
            return False
        elif kind == QEvent.Type.MouseButtonRelease:
            pressed, self._pressed = self._pressed, None
            if place and place == pressed and (guide := guide_of(self._canvas)):
                self._hover(None)
                guide.open_term(place.key, self._canvas, place.box.toAlignedRect())
                return True
        else:
            self._pressed = place
            return place is not None
        return False

    def _hover(self, place: TermPlace | None) -> None:
        if place != self._hovered:
            self._hovered = place
            if place:
                self._canvas.setCursor(Qt.CursorShape.PointingHandCursor)
            else:
                self._canvas.unsetCursor()
            self._canvas.update()
