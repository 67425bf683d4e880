"""What every result is made of: a banner, its details, and the next step beside them."""

from collections.abc import Callable

from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from razz_trainer.text.language import _
from razz_ui.design import palette
from razz_ui.design.boxes import STRETCH, column, frame, row
from razz_ui.design.controls import Button, caption, label, set_tone, show_text
from razz_ui.design.scale import Gap, TypeSize
from razz_ui.design.tiles import Tile
from razz_ui.widgets.felt_patch import FeltBanner
from razz_ui.widgets.ring import Ring


class ScoreBanner(FeltBanner):
    def __init__(self, *below: QWidget) -> None:
        self.score = Ring(128, TypeSize.HEADING, palette.ACCENT)
        self.score.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        super().__init__(self.score, *below)

    def show_score(self, share: float, score: str) -> None:
        self.score.show_share(share, score)


class NextStep(Tile):
    def __init__(self, on_click: Callable[[], object]) -> None:
        title = caption(_("Next step"))
        set_tone(title, "accent")
        self.text, self.button = label(wrap=True), Button("", on_click)
        super().__init__(title, self.text, row(self.button, STRETCH))

    def show_step(self, text: str, action: str = "") -> None:
        show_text(self.text, text)
        self.button.setText(action)
        self.button.setVisible(bool(action))
        self.setVisible(bool(text))


def result_layout(banner: FeltBanner, details: QLayout, *beside: QWidget) -> QLayout:
    aside = frame(column(*beside, STRETCH, gap=Gap.LARGE), "aside")
    below = row(column(details, STRETCH), aside, gap=Gap.WIDE)
    below.setStretch(0, 1)
    layout = column(banner, below, gap=Gap.WIDE)
    layout.setStretch(0, 1)
    return layout
