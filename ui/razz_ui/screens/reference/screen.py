"""The rules reference: its chapters, a search through them, and the sheet to print."""

import re
from functools import partial
from typing import Self

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QLineEdit, QSizePolicy

from razz_trainer.activities.reference.book import chapters
from razz_trainer.activities.reference.glossary.index import glossary
from razz_trainer.activities.reference.search import SearchResult, search
from razz_trainer.text.language import _
from razz_ui.design.boxes import STRETCH, Sides, column, frame, row
from razz_ui.design.controls import Button, announce, label
from razz_ui.design.page_frame import PageHeader
from razz_ui.design.scale import Gap
from razz_ui.printing.paper import local_paper, print_document, save_pdf
from razz_ui.printing.rules_sheet import sheet_document
from razz_ui.screens.reference.text import ReferenceText
from razz_ui.shell.context import Context
from razz_ui.shell.page import ESCAPE, Page

_LONGEST_QUERY = 80
_HOME = "learn"


class ReferenceScreen(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._book = chapters()
        self._chapter = next(iter(self._book))
        self._rule_query = _("Rule {number}")
        self.back_button = Button("", self._leave, "quiet")
        self._lead_back_to(_HOME)
        self.chapter_buttons = {
            key: Button(chapter.title, partial(self.open_chapter, key), "chapter")
            for key, chapter in self._book.items()
        }
        for button in self.chapter_buttons.values():
            button.setCheckable(True)
        self.print_button = Button(_("Print…"), self._print)
        self.pdf_button = Button(_("Save as PDF…"), self._save)
        self.query = QLineEdit(maxLength=_LONGEST_QUERY)
        self.query.setProperty("role", "search")
        self.query.setAccessibleName(_("Search the reference"))
        self.query.setPlaceholderText(_("Search for a word, a rule's number or a low"))
        self.query.textChanged.connect(self._show)
        self.text = ReferenceText()
        self.text.rule_requested.connect(self.open_rule)
        self.query.returnPressed.connect(self.text.setFocus)

        reading = frame(
            column(
                self.query,
                self.text,
                gap=Gap.WIDE,
                margins=Sides(left=Gap.LARGE),
            ),
            "reading",
        )
        margins = Sides(left=Gap.HUGE, top=Gap.SMALL, right=Gap.HUGE)
        content = row(self._contents(), reading, gap=Gap.NONE, margins=margins)
        content.setStretchFactor(reading, 1)
        layout = column(PageHeader(_("Reference"), self.back_button), content, gap=Gap.NONE)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        QShortcut(QKeySequence.StandardKey.Find, self, self.take_focus)
        QShortcut(QKeySequence.StandardKey.Print, self, self._print)
        self._show()

    def open_chapter(self, key: str) -> None:
        self._chapter = key
        self.query.clear()
        self._show()

    def open_rule(self, number: int) -> None:
        self.query.setText(self._rule_query.format(number=number))

    def open_term(self, key: str, came_from: str) -> None:
        """Show a term and all that speaks of it, with a way back to the screen where it was met."""
        if came_from != "reference":
            self._lead_back_to(came_from)
        self.query.setText(glossary().terms[key].title)

    def refresh(self) -> None:
        self.text.set_four_colour(self.context.settings.four_colour)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._lead_back_to(_HOME)

    def take_over(self, old: Self) -> None:
        self._chapter, typed = old._chapter, old.query.text()
        rule = re.search(r"\d+", typed)
        if rule and typed.casefold() == old._rule_query.format(number=rule[0]).casefold():
            typed = self._rule_query.format(number=rule[0])
        self.query.setText(typed)
        self._show()
        self.text.scroll_like(old.text)

    def take_focus(self) -> None:
        self.query.setFocus(Qt.FocusReason.ShortcutFocusReason)
        self.query.selectAll()

    def press(self, key: str) -> None:
        if key == ESCAPE and self.query.text() and self._way_back == _HOME:
            self.query.clear()
            self.take_focus()
        elif key == ESCAPE:
            self._leave()

    def _contents(self) -> QFrame:
        about = label(
            _("The streets, the rules and the best lows, on one page."), "small", wrap=True
        )
        # The buttons decide how wide the column is.
        about.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        sheet = column(
            label(_("Sheet to print"), "strong", wrap=True),
            about,
            self.print_button,
            self.pdf_button,
            margins=Gap.LARGE,
        )
        contents = column(
            column(*self.chapter_buttons.values(), gap=Gap.HAIR),
            STRETCH,
            frame(sheet, "inset"),
            margins=Sides(bottom=Gap.WIDE),
        )
        return frame(contents, "contents")

    def _show(self) -> None:
        query = self.query.text().strip()
        for key, button in self.chapter_buttons.items():
            button.setChecked(key == self._chapter and not query)
        if query:
            found = search(self._book, query)
            self.text.show_page(found.summary, found.advice, found)
            announce(self.query, found.summary)
        else:
            chapter = self._book[self._chapter]
            self.text.show_page(chapter.title, chapter.lead, SearchResult(chapter.sections))

    def _lead_back_to(self, screen: str) -> None:
        self._way_back = screen
        home = screen == _HOME
        self.back_button.setText(_("← Lessons") if home else _("← Back"))
        self.back_button.setAccessibleName(
            _("Back to the lessons") if home else _("Back to where you were")
        )

    def _leave(self) -> None:
        self.context.screen_requested.emit(self._way_back)

    def _print(self) -> None:
        print_document(self, sheet_document)

    def _save(self) -> None:
        save_pdf(self, sheet_document(local_paper()), _("razz-rules.pdf"))
