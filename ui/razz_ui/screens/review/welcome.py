"""What Review shows before there is a hand."""

from razz_trainer.activities.review.words import formats_note
from razz_trainer.text.language import _
from razz_ui.design.boxes import STRETCH, Sides, centred_page, column, frame, row
from razz_ui.design.controls import Button, label
from razz_ui.design.key_button import ENTER
from razz_ui.design.scale import Gap
from razz_ui.screens.review.files import HandFiles
from razz_ui.shell.context import Context
from razz_ui.shell.page import Page
from razz_ui.widgets.card_fan import CardFan


class WelcomePage(Page):
    def __init__(self, context: Context, files: HandFiles) -> None:
        super().__init__(context)
        self._fan = CardFan("8s6h4c2dAs", height=150)
        self.files_button = Button(_("Import files…"), files.choose_files, tone="accent")
        self.folder_button = Button(_("Import a folder…"), files.choose_folder)
        self.paste_button = Button(_("Paste hands…"), files.ask_for_text)
        play = Button(
            _("Play a hand"), lambda: context.screen_requested.emit("first-hand"), "quiet"
        )
        about = _(
            "Bring in Razz hands from a poker room, or drop them on this window. "
            "Replay them with the coach, and drill your mistakes. Practice hands come "
            "here by themselves."
        )
        ways = self.files_button, self.folder_button, self.paste_button
        content = column(
            self._fan,
            label(_("Learn from your own hands"), "title", wrap=True, centre=True),
            label(about, "lead", wrap=True, centre=True),
            label(formats_note(), "muted", wrap=True, centre=True),
            row(STRETCH, *ways, STRETCH, margins=Sides(top=Gap.MEDIUM)),
            row(STRETCH, play, STRETCH),
            gap=Gap.LARGE,
            margins=Gap.HUGE,
        )
        self.setLayout(centred_page(column(frame(content, "tile")), "reading"))

    def refresh(self) -> None:
        self._fan.set_four_colour(self.context.settings.four_colour)

    def press(self, key: str) -> None:
        if key == ENTER:
            self.files_button.click()
