"""The lessons in their groups, under the one that comes next."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame, QLayout

from razz_trainer.activities.learn.lesson_list import (
    LessonCard,
    lesson_card,
    lessons_done,
)
from razz_trainer.study.lessons import words
from razz_trainer.study.lessons.catalog import LESSON_GROUPS, LESSON_KEYS, next_lesson
from razz_trainer.text.language import _
from razz_ui.design.boxes import STRETCH, centred_page, column, frame, grid, row
from razz_ui.design.controls import Button, WrappingButton, caption, label, set_tone
from razz_ui.design.key_button import ENTER, KeyButton
from razz_ui.design.scale import Gap
from razz_ui.screens.learn.marks import LessonDisc
from razz_ui.shell.context import Context
from razz_ui.shell.page import Page
from razz_ui.widgets.card_fan import CardFan

_MOST_IN_A_ROW = 4


class LessonButton(WrappingButton):
    def __init__(self, card: LessonCard, on_click: Callable[[], object]) -> None:
        self._card = card
        self.disc = LessonDisc(card.number)
        texts = label(card.title, "strong", wrap=True), label(card.summary, "small", wrap=True)
        content = row(
            column(self.disc, STRETCH), column(*texts, STRETCH, gap=Gap.HAIR), margins=Gap.LARGE
        )
        content.setStretch(1, 1)
        super().__init__(content, on_click, "entry")
        self.setAccessibleDescription(f"{card.summary} {card.duration}")
        self.setToolTip(card.duration)

    def show_state(self, *, finished: bool, is_next: bool) -> None:
        self.disc.show_state(finished=finished, is_next=is_next)
        set_tone(self, "next" if is_next else "")
        state = _("Lesson finished") if finished else _("Your next lesson") if is_next else ""
        self.setAccessibleName(", ".join(filter(None, (self._card.title, state))))


class LessonMenu(Page):
    def __init__(self, context: Context, on_open: Callable[[str], object]) -> None:
        super().__init__(context)
        self._on_open = on_open
        self._offered = LESSON_KEYS[0]
        self.count = label(role="muted")
        self.reference_button = Button(
            _("Rules reference"), lambda: context.screen_requested.emit("reference")
        )
        title = label(_("Learn Razz"), "title")
        heading = row(title, STRETCH, self.count, self.reference_button, gap=Gap.WIDE)
        offer = self._offer()
        self.lessons = {
            key: LessonButton(lesson_card(key), partial(on_open, key)) for key in LESSON_KEYS
        }
        groups = (self._group(group, keys) for group, keys in LESSON_GROUPS.items())
        self.setLayout(centred_page(column(heading, offer, *groups, gap=Gap.LARGE)))

    def _offer(self) -> QFrame:
        self._fan = CardFan("", height=84)
        self._status = label(role="caption", wrap=True)
        set_tone(self._status, "accent")
        self.title, self._summary = label(role="heading", wrap=True), label(role="muted", wrap=True)
        self.start_button = KeyButton("", ENTER, lambda: self._on_open(self._offered), "accent")
        texts = column(STRETCH, self._status, self.title, self._summary, STRETCH, gap=Gap.HAIR)
        content = row(self._fan, texts, self.start_button, gap=Gap.WIDE, margins=Gap.LARGE)
        content.setStretch(1, 1)
        return frame(content, "tile")

    def _group(self, group: str, keys: tuple[str, ...]) -> QLayout:
        tiles = grid()
        across = len(keys) if len(keys) <= _MOST_IN_A_ROW else len(keys) // 2
        for place, key in enumerate(keys):
            tiles.addWidget(self.lessons[key], *divmod(place, across))
            tiles.setColumnStretch(place % across, 1)
        return column(caption(words.group_name(group)), tiles, gap=Gap.SMALL)

    def refresh(self) -> None:
        finished = lessons_done(self.context.data.learner)
        coming = next_lesson(finished)
        for key, button in self.lessons.items():
            button.show_state(finished=key in finished, is_next=key == coming)
        self.count.setText(words.finished_count(len(finished), len(LESSON_KEYS)))
        self._offered = coming or LESSON_KEYS[0]
        card = lesson_card(self._offered)
        status = _("Your next lesson") if coming else _("You have finished every lesson")
        self._status.setText(f"{status} · {card.duration}".upper() if coming else status.upper())
        self.title.setText(card.title)
        self._summary.setText(card.summary)
        self._fan.show_hands(card.emblem)
        self._fan.set_four_colour(self.context.settings.four_colour)
        self.start_button.setText(_("Open the lesson") if coming else _("Read it again"))

    def press(self, key: str) -> None:
        if key == ENTER:
            self.start_button.click()
