"""A term's entry on a small card, and the popups that show it over any screen."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QPainterPath, QPixmap, QRegion
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from razz_trainer.activities.reference.glossary.term import Term
from razz_trainer.text.language import _
from razz_ui.design import theme
from razz_ui.design.boxes import STRETCH, column, row, scale_gaps
from razz_ui.design.controls import Button, announce, label, show_text
from razz_ui.design.drawn import unit_of
from razz_ui.design.scale import Gap, Radius
from razz_ui.design.term_label import TermLabel
from razz_ui.design.term_marks import guide_of
from razz_ui.screens.reference.card_strip import CARD_WIDTH, card_strip
from razz_ui.shell.term_desk import TERM_KEYS, is_term_key

OpenReference = Callable[[str], object]
CARD_ROOM = 340  # in units


class TermCard(QFrame):
    def __init__(self, four_colour: bool, open_reference: OpenReference | None) -> None:
        """Without `open_reference`, as over a dialog, the card has no way to the Reference."""
        super().__init__()
        self.term: Term | None = None
        self._four_colour, self._open_reference = four_colour, open_reference
        self.title = label(role="heading", wrap=True, terms=False)
        self._english = label(role="small", wrap=True, terms=False)
        self._picture = label(terms=False)
        self.text = label(wrap=True)
        self.reference_button = Button(_("Open in the Reference"), self.go_to_reference, "quiet")
        heading = column(self.title, self._english, gap=Gap.NONE)
        footer = row(self.reference_button, STRETCH)
        self.setLayout(column(heading, self._picture, self.text, STRETCH, footer, gap=Gap.LARGE))

    def show_term(self, term: Term) -> None:
        self._show(term, term.title, term.text)
        announce(self, f"{term.title}. {term.text}")

    def show_notice(self, title: str, text: str) -> None:
        self._show(None, title, text)

    def go_to_reference(self) -> None:
        if self.term and self._open_reference:
            self.window().close()
            self._open_reference(self.term.key)

    def _show(self, term: Term | None, title: str, text: str) -> None:
        self.term = term
        self.title.setText(title)
        show_text(self._english, term.english if term else "")
        assert isinstance(self.text, TermLabel)
        self.text.own_term = term.key if term else ""
        self.text.setText(text)
        self._picture.setVisible(bool(term and term.cards))
        if term and term.cards:
            self.ensurePolished()
            width = round(CARD_WIDTH * unit_of(self))
            strip = card_strip(term.cards, width, self.devicePixelRatioF(), self._four_colour)
            self._picture.setPixmap(QPixmap.fromImage(strip))
        self.reference_button.setVisible(bool(term and self._open_reference))


class Popup(QFrame):
    """It closes at Escape or a click outside it, and leaves the focus as it was."""

    def __init__(self, window: QWidget, card: TermCard, content: QLayout) -> None:
        super().__init__(window, Qt.WindowType.Popup)
        self.card, self._over = card, window
        self.setProperty("role", "popup")
        self.setAccessibleName(_("Glossary"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        # The click that closes it must not also answer a question or make a bet.
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)
        self.setLayout(content)
        scale_gaps(self, theme.scale_for(window.size()))
        self.ensurePolished()

    def show_term(self, term: Term) -> None:
        raise NotImplementedError

    def open_beside(
        self, beside: QRect | None, width: int, least_height: int = 0, text: QRect | None = None
    ) -> None:
        """Open by `beside`, a place in the window, or else in the window's middle.

        Where there is room, it keeps clear of all the `text` that the place is part of.
        """
        unit, room = unit_of(self), self._over.rect()
        width = round(width * unit)
        self.resize(width, max(self.heightForWidth(width), round(least_height * unit)))
        box, gap = self.rect(), round(Gap.SMALL * unit)
        if beside is None:
            box.moveCenter(room.center())
        else:
            box.moveTopLeft(beside.bottomLeft() + QPoint(-round(Gap.WIDE * unit), gap))
            if box.bottom() > room.bottom():
                box.moveBottom(beside.top() - gap)
        room.adjust(gap, gap, -gap, -gap)
        box = _kept_in(box, room)
        if beside and text:
            places = (_kept_in(each, room) for each in _around(text, beside, box, 2 * gap))
            box = next((each for each in (box, *places) if not each.intersects(text)), box)
        self.move(self._over.mapToGlobal(box.topLeft()))
        self._round_corners(Radius.CONTROL * unit)
        self.show()

    def _round_corners(self, radius: float) -> None:
        """By a mask, since a translucent window has black corners without a compositor."""
        if QGuiApplication.platformName() != "offscreen":  # which has no masks, and warns
            shape = QPainterPath()
            shape.addRoundedRect(QRectF(self.rect()), radius, radius)
            self.setMask(QRegion(shape.toFillPolygon().toPolygon()))


def _around(text: QRect, word: QRect, box: QRect, gap: int) -> Iterator[QRect]:
    """The box to the left of the text, to its right, under it and over it."""
    for left in text.left() - gap - box.width(), text.right() + gap:
        yield QRect(QPoint(left, word.top() - 2 * gap), box.size())
    for top in text.bottom() + gap, text.top() - gap - box.height():
        yield QRect(QPoint(box.left(), top), box.size())


def _kept_in(box: QRect, room: QRect) -> QRect:
    left = max(min(box.left(), room.right() + 1 - box.width()), room.left())
    top = max(min(box.top(), room.bottom() + 1 - box.height()), room.top())
    return QRect(QPoint(left, top), box.size())


class CardPopup(Popup):
    def __init__(
        self, window: QWidget, card: TermCard, beside: QRect | None, text: QRect | None = None
    ) -> None:
        hint = _("{key} lists every term in view.").format(key=TERM_KEYS[0])
        self._hint = label(hint, "small", wrap=True, terms=False)
        super().__init__(window, card, column(card, self._hint, margins=Gap.WIDE))
        self._beside, self._text = beside, text

    def show_term(self, term: Term) -> None:
        self.card.show_term(term)
        self._open()

    def show_notice(self, text: str) -> None:
        self.card.show_notice(_("Glossary"), text)
        self._hint.hide()
        self._open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_term_key(event) and (guide := guide_of(self)):
            self.close()
            guide.list_terms()
        else:
            super().keyPressEvent(event)

    def _open(self) -> None:
        for layout in self.card.layout(), self.layout():
            assert layout
            layout.invalidate()
            layout.activate()
        self.open_beside(self._beside, CARD_ROOM, text=self._text)
