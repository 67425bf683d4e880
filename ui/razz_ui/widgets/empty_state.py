"""What a screen shows while it has nothing of the user's: how to fill it, and what that brings."""

from collections.abc import Mapping

from PySide6.QtWidgets import QFrame

from razz_ui.design import palette
from razz_ui.design.boxes import STRETCH, Sides, column, even_row, row
from razz_ui.design.controls import label
from razz_ui.design.icons import Icon
from razz_ui.design.scale import Gap
from razz_ui.design.tiles import Tile
from razz_ui.widgets.card_fan import CardFan
from razz_ui.widgets.felt_patch import FeltBanner


class EmptyState(QFrame):
    def __init__(
        self, cards: str, headline: str, lead: str, gains: Mapping[str, tuple[str, str]]
    ) -> None:
        """Lay it out. `gains` has a title and a sentence for each icon's name."""
        super().__init__()
        self.fan = CardFan(cards, 130, bare=True)
        banner = FeltBanner(self.fan)
        banner.show_message("", headline, lead)
        tiles = (_gain(icon, *words) for icon, words in gains.items())
        layout = column(banner, even_row(*tiles), gap=Gap.LARGE)
        layout.setStretch(0, 3)
        layout.setStretch(1, 1)
        self.setLayout(layout)


def _gain(icon: str, title: str, text: str) -> Tile:
    words = column(
        label(title, "heading", wrap=True), label(text, "muted", wrap=True), gap=Gap.HAIR
    )
    return Tile(
        row(Icon(icon, palette.ACCENT, 32), STRETCH, margins=Sides(top=Gap.SMALL)), words, STRETCH
    )
