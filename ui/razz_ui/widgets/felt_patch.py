"""A patch of felt, behind a picture of cards or a page's chief message."""

import re

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QFrame, QWidget

from razz_ui.design.boxes import STRETCH, Item, column, row
from razz_ui.design.controls import label, show_text
from razz_ui.design.drawn import unit_of
from razz_ui.design.scale import Gap, Radius
from razz_ui.design.strokes import fill
from razz_ui.table import colours

_BANNER_LIT_AT = 0.8  # of its width: under the picture, which leaves the words on darker cloth
_WORDS_TO_PICTURE = 2
_AFTER_FIGURE = re.compile(r"(?<=\d) (?=\w)")


def paint_patch(painter: QPainter, patch: QRectF, radius: float, lit_at: float = 0.5) -> None:
    centre = QPointF(patch.left() + lit_at * patch.width(), patch.center().y())
    light = QRadialGradient(centre, (lit_at + 0.12) * patch.width())
    light.setStops([(0.0, QColor(colours.FELT_LIT)), (1.0, QColor(colours.FELT_EDGE))])
    fill(painter, patch, radius, light)


class FeltBanner(QFrame):
    """A headline between a caption and a sentence, over `below`, with a picture at the right."""

    def __init__(self, picture: QWidget, *below: Item) -> None:
        super().__init__()
        self.setObjectName("felt-banner")
        self.caption = label(role="caption", wrap=True)
        self.headline, self.lead = label(role="hero", wrap=True), label(role="lead", wrap=True)
        message = column(self.caption, self.headline, self.lead, gap=Gap.SMALL)
        words = column(STRETCH, message, *below, STRETCH, gap=Gap.LARGE)
        layout = row(words, picture, gap=Gap.WIDE, margins=(Gap.HUGE, Gap.LARGE))
        layout.setStretch(0, _WORDS_TO_PICTURE)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def show_message(self, caption: str, headline: str, lead: str) -> None:
        show_text(self.caption, caption.upper())
        self.headline.setText(headline)
        show_text(self.lead, _AFTER_FIGURE.sub("\N{NO-BREAK SPACE}", lead))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_patch(painter, QRectF(self.rect()), Radius.TILE * unit_of(self), _BANNER_LIT_AT)
