"""What a screen shows while it has nothing of the user's: how to fill it, and what that brings."""

from collections.abc import Mapping

from PySide6.QtWidgets import QFrame, QSizePolicy

from razz_ui.design.boxes import STRETCH, column, even_row
from razz_ui.design.controls import label
from razz_ui.design.scale import Gap
from razz_ui.design.tiles import Tile, tile_heading
from razz_ui.widgets.card_fan import CardFan
from razz_ui.widgets.felt_patch import FeltBanner


class EmptyState(QFrame):
    def __init__(
        self, cards: str, headline: str, lead: str, gains: Mapping[str, tuple[str, str]]
    ) -> None:
        """Lay it out. `gains` has a title and a sentence for each icon's name."""
        super().__init__()
        self.fan = CardFan(cards, 150, width=330, bare=True)
        self.fan.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        banner = FeltBanner(self.fan)
        banner.show_message("", headline, lead)
        tiles = (
            Tile(tile_heading(icon, title), label(text, "muted", wrap=True), STRETCH)
            for icon, (title, text) in gains.items()
        )
        layout = column(banner, even_row(*tiles), gap=Gap.LARGE)
        layout.setStretchFactor(banner, 1)
        self.setLayout(layout)
