"""The frame of every page: its title at the top left, and its main button at the bottom right."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLayout

from razz_ui.design.boxes import Item, Sides, column, row, scrolling
from razz_ui.design.controls import label
from razz_ui.design.scale import Gap


class PageHeader(QFrame):
    """A page's title, a quiet note beside it, and the controls that act on the whole page."""

    def __init__(self, title: str = "", *controls: Item, note: str = "") -> None:
        super().__init__()
        self.title, self.note = label(title, "page-title"), label(note, "muted", wrap=True)
        margins = Sides(left=Gap.HUGE, top=Gap.MEDIUM, right=Gap.HUGE, bottom=Gap.SMALL)
        layout = row(self.title, self.note, *controls, gap=Gap.LARGE, margins=margins)
        layout.setAlignment(self.title, Qt.AlignmentFlag.AlignTop)
        layout.setStretch(1, 1)
        self.setLayout(layout)


def framed_page(header: PageHeader, content: QLayout, *footer: Item) -> QLayout:
    """A page that fills the window. Its content scrolls between the header and the footer."""
    margins = Sides(left=Gap.HUGE, top=Gap.SMALL, right=Gap.HUGE, bottom=Gap.WIDE)
    layout = column(header, scrolling(column(content, margins=margins)), gap=Gap.NONE)
    layout.setStretch(1, 1)
    if footer:
        layout.addLayout(row(*footer, margins=(Gap.HUGE, Gap.LARGE)))
    return layout
