"""The reference's text: a chapter, or what a search found."""

from collections.abc import Sequence
from html import escape
from itertools import groupby

from PySide6.QtCore import QEvent, Qt, QTimer, QUrl, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent, QTextDocument
from PySide6.QtWidgets import QTextBrowser

from razz_trainer.activities.reference.entry import Entry, RankedLow, Section
from razz_trainer.activities.reference.search import SearchResult
from razz_trainer.text.language import _
from razz_ui.design import palette
from razz_ui.design.controls import unbroken
from razz_ui.design.scale import Gap, TypeSize
from razz_ui.design.term_document import DocumentTerms
from razz_ui.screens.reference.card_strip import CARD_WIDTH, card_strip

_MOST_COLUMNS = 5
_WIDEST_CELL = " 56. 8-7-6-4-A  "
_FULL_WIDTH = 'width="100%" cellspacing="0"'


class ReferenceText(QTextBrowser):
    rule_requested = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._title, self._lead = "", ""
        self._found = SearchResult()
        self._columns = _MOST_COLUMNS
        self._four_colour = False
        self._share_read = 0.0  # to scroll to, once the page has been laid out
        self._scrolling = QTimer(self, singleShot=True)
        self._scrolling.timeout.connect(self._scroll_to_share)
        self.setProperty("role", "reference")
        self.setOpenLinks(False)
        self.terms = DocumentTerms(self, in_headings=False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTabChangesFocus(True)
        # Tab would otherwise stop at every link. By keyboard, a rule is found by its number.
        flags = Qt.TextInteractionFlag
        self.setTextInteractionFlags(flags.TextSelectableByMouse | flags.LinksAccessibleByMouse)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.document().setDocumentMargin(0)
        self.setViewportMargins(0, 0, Gap.LARGE, 0)
        self.anchorClicked.connect(lambda link: self.rule_requested.emit(int(link.fragment())))

    def show_page(self, title: str, lead: str, found: SearchResult) -> None:
        self._title, self._lead, self._found = title, lead, found
        self._share_read = 0.0
        self.setAccessibleName(title)
        self._write()

    def set_four_colour(self, on: bool) -> None:
        if on != self._four_colour:
            self._four_colour = on
            self.scroll_like(self)
            self._write()

    def scroll_like(self, old: "ReferenceText") -> None:
        """Scroll as far as `old` was, as a share of the page, since their lengths can differ."""
        bar = old.verticalScrollBar()
        self._share_read = old._share_read or bar.value() / max(bar.maximum(), 1)
        if self.isVisible():
            self._scrolling.start()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._scrolling.start()

    def _scroll_to_share(self) -> None:
        if not self._share_read:
            return
        self.document().size()  # which finishes the layout
        bar, share, self._share_read = self.verticalScrollBar(), self._share_read, 0.0
        bar.setValue(round(share * bar.maximum()))

    def changeEvent(self, event: QEvent) -> None:
        new_font = event.type() == QEvent.Type.FontChange
        if new_font:
            self.scroll_like(self)  # as writing goes back to the top
        super().changeEvent(event)
        if new_font:
            self._write()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._columns != self._columns_that_fit():
            self._write()

    def _columns_that_fit(self) -> int:
        cell = 1.1 * self.fontMetrics().horizontalAdvance(_WIDEST_CELL)
        return max(1, min(_MOST_COLUMNS, int(self.width() // cell)))

    def _write(self) -> None:
        self._columns = self._columns_that_fit()
        self.document().setDefaultStyleSheet(self._style())
        lead = f'<p class="lead">{escape(unbroken(self._lead))}</p>' if self._lead else ""
        sections = "".join(map(self._section, self._found.sections))
        self.setHtml(f'<p class="title">{escape(self._title)}</p>{lead}{sections}')

    def _style(self) -> str:
        def px(length: TypeSize | Gap) -> str:
            return f"{round(length * self.fontInfo().pixelSize() / TypeSize.LEAD)}px"

        small, medium, large = px(Gap.SMALL), px(Gap.MEDIUM), px(Gap.LARGE)
        return f"""
            p {{ margin: 0; }}
            a {{ color: {palette.ACCENT}; text-decoration: none; }}
            .title {{ font-size: {px(TypeSize.HEADING)}; font-weight: 700; }}
            .lead {{ color: {palette.MUTED}; margin: {small} 0 {medium} 0; line-height: 115%; }}
            .section {{ color: {palette.ACCENT}; font-size: {px(TypeSize.SMALL)}; font-weight: 700;
                margin: {px(Gap.WIDE)} 0 {small} 0; }}
            .name {{ font-weight: 700; }}
            .text {{ margin-top: {small}; line-height: 118%; }}
            .picture {{ margin-top: {medium}; }}
            .aside {{ color: {palette.MUTED}; font-size: {px(TypeSize.SMALL)}; font-weight: 400; }}
            .match {{ background: {palette.ACCENT}; color: {palette.ON_ACCENT}; }}
            td.entry {{ padding: {large} 0; border-bottom: 1px solid {palette.LINE}; }}
            td.case {{ color: {palette.MUTED}; padding: {small} {large} 0 0; }}
            td.ruling {{ padding-top: {small}; }}
            td.low {{ background: {palette.CARD}; padding: {medium} 0; }}
        """

    def _section(self, section: Section) -> str:
        title = f'<p class="section">{escape(section.title.upper())}</p>' if section.title else ""
        entries = "".join(map(self._entry, section.entries))
        return title + (
            f"<table {_FULL_WIDTH}>{entries}</table>"
            if entries
            else _chart(section.lows, self._columns)
        )

    def _entry(self, entry: Entry) -> str:
        asides = [self._marked(aside) for aside in (entry.english, entry.source) if aside]
        if entry.see_rule:
            rule = _("Rule {number}").format(number=entry.see_rule)
            asides.append(f'<a href="#{entry.see_rule}">{escape(rule)}</a>')
        aside = "&nbsp;· ".join(asides)
        body = f'<p class="name">{self._marked(entry.title)} '
        body += f'<span class="aside">&nbsp; {aside}</span></p>'
        if entry.text:
            body += f'<p class="text">{self._marked(entry.text)}</p>'
        if entry.cards:
            body += f'<p class="picture">{self._picture(entry.cards)}</p>'
        if entry.rows:
            rows = "".join(
                f'<tr><td class="case" width="28%">{self._marked(case)}</td>'
                f'<td class="ruling">{self._marked(ruling)}</td></tr>'
                for case, ruling in entry.rows
            )
            body += f"<table {_FULL_WIDTH}>{rows}</table>"
        number = ""
        if entry.number:
            number = f'<td class="entry" width="{round(2.4 * self.fontInfo().pixelSize())}">'
            number += f'<p class="name" style="color: {palette.MUTED}">{entry.number}</p></td>'
        return f'<tr>{number}<td class="entry">{body}</td></tr>'

    def _picture(self, cards: str) -> str:
        width = round(CARD_WIDTH * self.fontInfo().pixelSize() / TypeSize.LEAD)
        strip = card_strip(cards, width, self.devicePixelRatioF(), self._four_colour)
        name = f"cards:{strip.cacheKey()}"
        self.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), strip)
        size = strip.deviceIndependentSize().toSize()
        return f'<img src="{name}" width="{size.width()}" height="{size.height()}">'

    def _marked(self, text: str) -> str:
        marks = self._found.marks(text)
        html = ""
        for marked, run in groupby(enumerate(text), key=lambda letter: letter[0] in marks):
            part = escape(unbroken("".join(letter for _place, letter in run)))
            html += f'<span class="match">{part}</span>' if marked else part
        return html


def _chart(lows: Sequence[RankedLow], columns: int) -> str:
    width = f'width="{100 // columns}%"'
    cells = [
        f'<td class="low" align="center" {width}><span class="aside">{low.place}.</span>&nbsp; '
        f"<b>{unbroken(low.label)}</b></td>"
        for low in lows
    ]
    cells += [f"<td {width}>&nbsp;</td>"] * (-len(cells) % columns)
    rows = ("".join(cells[at : at + columns]) for at in range(0, len(cells), columns))
    body = "</tr><tr>".join(rows)
    # At its full width, rounding can make the table a pixel wider than the page.
    return f'<table width="99%" cellspacing="{Gap.SMALL}"><tr>{body}</tr></table>'
