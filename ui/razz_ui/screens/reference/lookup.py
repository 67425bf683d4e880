"""Opens the glossary over another screen. The shell's `TermDesk` loads it when first asked."""

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import (
    QAbstractButton,
    QDialog,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

from razz_trainer.activities.reference.glossary.index import glossary
from razz_trainer.text.language import _
from razz_ui.design.term_document import DocumentTerms
from razz_ui.design.term_label import TermLabel
from razz_ui.design.term_marks import TermMarks
from razz_ui.screens.reference.in_view import words_at, words_in
from razz_ui.screens.reference.term_card import CardPopup, OpenReference, Popup, TermCard
from razz_ui.screens.reference.term_finder import TermFinder
from razz_ui.shell.context import Context


class Lookup:
    def __init__(self, context: Context, open_reference: OpenReference) -> None:
        self._context, self._open_reference = context, open_reference

    def open_term(self, key: str, source: QWidget, beside: QRect) -> None:
        window = source.window()
        if not isinstance(window, Popup):  # where one entry leads to another
            corner = source.mapTo(window, QPoint())
            text = QRect(corner, source.size())
            window = CardPopup(window, self._card(window), beside.translated(corner), text)
        window.show_term(glossary().terms[key])

    def list_terms(self, window: QWidget) -> None:
        """List the terms in `window`, and first those of the button or the seat in focus."""
        focus = window.focusWidget()
        first = words_at(focus, focus.rect().center()) if isinstance(focus, QAbstractButton) else []
        terms = glossary().terms_in([*first, *words_in(window)])
        terms.sort(key=lambda term: term.common)
        TermFinder(window, self._card(window), terms).open(None)

    def open_at(self, window: QWidget, point: QPoint) -> bool:
        """Open the terms of whatever is at this point, and return whether it has any."""
        widget = window.childAt(point)
        if widget is None or _has_own_menu(widget):
            return False
        spot = widget.mapFrom(window, point)
        marks = _marks_of(widget)
        if marks and (place := marks.place_at(spot.toPointF())):
            self.open_term(place.key, widget, place.box.toAlignedRect())
            return True
        terms = sorted(glossary().terms_in(words_at(widget, spot)), key=lambda term: term.common)
        beside = QRect(point, QSize(1, 1))
        if len(terms) == 1:
            CardPopup(window, self._card(window), beside).show_term(terms[0])
        elif terms:
            TermFinder(window, self._card(window), terms).open(beside)
        return bool(terms)

    def refuse(self, window: QWidget) -> None:
        popup = CardPopup(window, self._card(window), None)
        popup.show_notice(_("The glossary is closed until the test ends."))

    def _card(self, window: QWidget) -> TermCard:
        way = None if isinstance(window, QDialog) else self._open_reference
        return TermCard(self._context.settings.four_colour, way)


def _has_own_menu(widget: QWidget) -> bool:
    return isinstance(widget, QLineEdit) or isinstance(widget.parentWidget(), QPlainTextEdit)


def _marks_of(widget: QWidget) -> TermMarks | None:
    if isinstance(widget, TermLabel):
        return widget.marks
    view = widget.parentWidget()
    siblings = view.children() if view else []
    return next((each.marks for each in siblings if isinstance(each, DocumentTerms)), None)
