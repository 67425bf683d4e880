"""The first start, which asks one thing."""

from collections.abc import Callable
from functools import partial

from razz_trainer.activities.today.words import first_answers
from razz_trainer.text.language import _
from razz_ui.design.boxes import STRETCH, column, even_row, row
from razz_ui.design.controls import WrappingButton, label, set_tone
from razz_ui.design.icons import Icon
from razz_ui.design.key_button import ENTER
from razz_ui.design.page_frame import PageHeader, framed_page
from razz_ui.design.palette import ACCENT
from razz_ui.design.scale import Gap
from razz_ui.shell.context import Context
from razz_ui.shell.page import Page
from razz_ui.widgets.card_fan import CardFan
from razz_ui.widgets.felt_patch import FeltBanner

_ICONS = {"learn": "learn", "deal": "drill", "play": "play"}


class WelcomePage(Page):
    def __init__(self, context: Context, on_answer: Callable[[str], object]) -> None:
        super().__init__(context)
        self._fan = CardFan("5s4h3c2dAs", height=120, bare=True)
        banner = FeltBanner(self._fan)
        lead = _("Razz is poker upside down. A few minutes a day will teach you all of it.")
        banner.show_message("", _("Seven cards.\nThe lowest hand wins."), lead)
        self.answers = {
            goal: _answer(goal, texts, partial(on_answer, goal))
            for goal, texts in first_answers().items()
        }
        self._first = next(iter(self.answers.values()))
        set_tone(self._first, "next")
        answers = even_row(*self.answers.values())
        question = column(label(_("Which are you?"), "heading"), answers, gap=Gap.LARGE)
        content = column(banner, question, gap=Gap.WIDE)
        content.setStretch(0, 1)
        self.setLayout(framed_page(PageHeader(_("Welcome")), content))

    def refresh(self) -> None:
        self._fan.set_four_colour(self.context.settings.four_colour)

    def press(self, key: str) -> None:
        if key == ENTER:
            self._first.click()
        else:
            super().press(key)


def _answer(
    goal: str, texts: tuple[str, str, str], on_click: Callable[[], object]
) -> WrappingButton:
    who, path, start = texts
    action = label(start, "strong", wrap=True)
    set_tone(action, "accent")
    onward = row(action, Icon("right", ACCENT))
    onward.setStretch(0, 1)
    picture = row(Icon(_ICONS[goal], ACCENT, 36), STRETCH)
    words = label(who, "title", wrap=True), label(path, "lead", wrap=True)
    content = column(picture, *words, STRETCH, onward, margins=Gap.WIDE)
    button = WrappingButton(content, on_click, "thumb")
    button.setAccessibleName(who)
    button.setAccessibleDescription(f"{path} {start}")
    return button
