"""The list of the terms in view, with a search for any other."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QListWidget, QWidget

from razz_trainer.activities.reference.glossary.index import glossary
from razz_trainer.activities.reference.glossary.term import Term
from razz_trainer.text.language import _
from razz_ui.design.boxes import column, row
from razz_ui.design.controls import caption
from razz_ui.design.scale import Gap
from razz_ui.screens.reference.term_card import CARD_ROOM, Popup, TermCard
from razz_ui.shell.term_desk import is_term_key

_LIST_ROOM, _HEIGHT = 250, 360  # in units
_LONGEST_QUERY = 40
_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class TermFinder(Popup):
    def __init__(self, window: QWidget, card: TermCard, in_view: Sequence[Term]) -> None:
        self.query = QLineEdit(maxLength=_LONGEST_QUERY)
        self.list = QListWidget()
        self.list.setProperty("role", "terms")
        self._heading = caption("")
        choice = column(self.query, self._heading, self.list)
        content = row(choice, card, gap=Gap.WIDE, margins=Gap.WIDE)
        content.setStretch(0, _LIST_ROOM)
        content.setStretch(1, CARD_ROOM)
        super().__init__(window, card, content)
        self._in_view = in_view
        self.listed: Sequence[Term] = ()
        self.query.setAccessibleName(_("Search for any term"))
        self.query.setPlaceholderText(_("Search for any term"))
        self.query.installEventFilter(self)
        self.query.textChanged.connect(self._fill)
        self.query.returnPressed.connect(card.go_to_reference)
        self.list.setWordWrap(True)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # The keys stay with the search, which hands the arrows on.
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.currentRowChanged.connect(self._show_row)
        self._fill()

    def open(self, beside: QRect | None) -> None:
        self.open_beside(beside, _LIST_ROOM + CARD_ROOM, _HEIGHT)
        self.query.setFocus()

    def show_term(self, term: Term) -> None:
        if term not in self.listed:
            self.query.setText(term.title)
        self.list.setCurrentRow(self.listed.index(term))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if event.key() in _LIST_KEYS:
                return QApplication.sendEvent(self.list, event)
            if is_term_key(event):
                return self.close()
        return False

    def _fill(self) -> None:
        query = self.query.text().strip()
        if self._in_view and not query:
            heading, self.listed = _("Terms in view"), self._in_view
        else:
            heading, self.listed = _("All terms"), glossary().search(query)
        self._heading.setText(heading.upper())
        self.list.setAccessibleName(heading)
        self.list.clear()
        self.list.addItems([term.title for term in self.listed])
        self.list.setCurrentRow(0)
        if not self.listed:
            advice = _("Try another word, or only its first letters.")
            self.card.show_notice(_("Nothing matches"), advice)

    def _show_row(self, number: int) -> None:
        if 0 <= number < len(self.listed):
            self.card.show_term(self.listed[number])
