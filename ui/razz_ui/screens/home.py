"""The first screen: what Razz is, and one click to a question or a hand."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from razz_trainer.text.language import _
from razz_trainer.text.primer import primer
from razz_ui.context import Context
from razz_ui.screens.page import Page
from razz_ui.widgets.boxes import STRETCH, centred_page, column, frame, row
from razz_ui.widgets.card_fan import CardFan
from razz_ui.widgets.controls import Button, label
from razz_ui.widgets.key_button import ENTER


class HomeScreen(Page):
    def __init__(
        self, context: Context, on_drill: Callable[[], object], on_play: Callable[[], object]
    ) -> None:
        super().__init__(context)
        self.drill_button = Button(_("Start a drill"), on_drill, "large", "accent")
        self.play_button = Button(_("Play a hand"), on_play, "large")
        self._fan = CardFan("5s4h3c2dAs", height=250)
        welcome = column(
            STRETCH,
            label(_("Seven cards.\nThe lowest hand wins."), "hero", wrap=True),
            label(
                _(
                    "Drill the rules of Razz until they come easily, "
                    "and then try them out in practice hands."
                ),
                "lead",
                wrap=True,
            ),
            row(self.drill_button, self.play_button, STRETCH, gap=12, margins=(0, 10, 0, 0)),
            STRETCH,
            gap=12,
        )
        top = row(welcome, self._fan, gap=36)
        top.setStretch(0, 6)
        top.setStretch(1, 5)
        facts = row(gap=16)
        for title, text in primer():
            facts.addWidget(_fact(title, text), 1)
        self.setLayout(centred_page(column(top, facts, gap=36)))

    def refresh(self) -> None:
        self._fan.set_four_colour(self.context.settings.four_colour)

    def press(self, key: str) -> None:
        if key == ENTER:
            self.drill_button.click()


def _fact(title: str, text: str) -> QFrame:
    content = label(title, "strong", wrap=True), label(text, "muted", wrap=True)
    return frame(column(*content, STRETCH, margins=20), "tile")
