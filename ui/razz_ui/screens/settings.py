"""The Settings screen. A change holds at once."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QFrame

from razz_trainer.text.language import _
from razz_ui.context import Context
from razz_ui.screens.page import Page
from razz_ui.widgets.boxes import Item, centred_page, column, frame, row
from razz_ui.widgets.card_fan import CardFan
from razz_ui.widgets.controls import Choices, caption, label, switch


def aid_names() -> dict[str, str]:
    return {
        "show_low": _("Name my current low"),
        "show_seen": _("Count the cards seen"),
        "show_log": _("Log the hand, with reasons"),
    }


class SettingsScreen(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        names = {"four_colour": _("Four-colour deck")} | aid_names()
        self.switches: dict[str, QCheckBox] = {
            name: switch(text, partial(self._set, name)) for name, text in names.items()
        }
        paces = {
            "slow": _("Slow"),
            "normal": _("Normal"),
            "fast": _("Fast"),
            "none": _("No animation"),
        }
        self.pace = Choices(_("Pace"), paces, partial(self._set, "pace"))
        self._fan = CardFan("As2h3d4c", height=96)
        folder = label(str(context.profile.folder), wrap=True)
        folder.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        kept = _("Your settings, answers and hands are kept on this computer alone, in:")
        deck = column(caption(_("Cards")), self.switches["four_colour"], None)
        content = column(
            label(_("Settings"), "title"),
            _section(row(deck, self._fan)),
            _section(caption(_("Pace of the table")), self.pace),
            _section(caption(_("Aids while you play")), *(self.switches[n] for n in aid_names())),
            _section(caption(_("Your data")), label(kept, "muted", wrap=True), folder),
            gap=10,
        )
        self.setLayout(centred_page(content, "narrow"))

    def refresh(self) -> None:
        settings = self.context.settings
        for name, box in self.switches.items():
            box.setChecked(getattr(settings, name))
        self.pace.select(settings.pace)
        self._fan.set_four_colour(settings.four_colour)

    def _set(self, name: str, value: object) -> None:
        self.context.change(**{name: value})


def _section(*items: Item) -> QFrame:
    return frame(column(*items, gap=6, margins=(18, 12)), "tile")
