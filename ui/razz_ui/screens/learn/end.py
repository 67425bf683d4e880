"""The end of a lesson: what to remember, its drills, and the lesson after it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from razz_trainer.activities.learn.lesson_list import lesson_card
from razz_trainer.drills.skills import SKILLS
from razz_trainer.study.lessons.catalog import LESSON_KEYS, lesson_after, lesson_title
from razz_trainer.text.language import _
from razz_ui.design.boxes import STRETCH, Sides, centred_page, column, frame, row
from razz_ui.design.controls import (
    Button,
    LinkButton,
    WrappingButton,
    announce,
    caption,
    label,
    set_tone,
)
from razz_ui.design.key_button import ENTER, KeyButton
from razz_ui.design.scale import Gap
from razz_ui.shell.context import Context
from razz_ui.shell.page import ESCAPE, Page
from razz_ui.widgets.card_fan import CardFan
from razz_ui.widgets.gauges import AnswerSign

_RECAP_LINES, _FURTHER_DRILLS = 3, 4


class LessonEnd(Page):
    def __init__(
        self,
        context: Context,
        on_open: Callable[[str], object],
        on_back: Callable[[], object],
        on_leave: Callable[[], object],
    ) -> None:
        super().__init__(context)
        self._on_open, self._on_back, self._on_leave = on_open, on_back, on_leave
        self._card = lesson_card(LESSON_KEYS[0])
        self._fan = CardFan("", height=104)
        status = caption(_("Lesson finished"))
        set_tone(status, "good")
        self.title = label(role="title", wrap=True)
        named = column(
            STRETCH, row(AnswerSign(), status, STRETCH), self.title, STRETCH, gap=Gap.SMALL
        )
        heading = row(self._fan, named, gap=Gap.WIDE)
        heading.setStretch(1, 1)
        self._recap = [label(role="prose", wrap=True) for _line in range(_RECAP_LINES)]
        beside_rule = Sides(left=Gap.LARGE, top=Gap.HAIR, bottom=Gap.HAIR)
        recap = (frame(column(line, margins=beside_rule), "recap") for line in self._recap)

        self._drill, self._about = label(role="strong", wrap=True), label(role="muted", wrap=True)
        self.drill_button = KeyButton(_("Practise it"), ENTER, partial(self._practise, 0), "accent")
        offer = row(column(self._drill, self._about, gap=Gap.HAIR), self.drill_button, gap=Gap.WIDE)
        offer.setStretch(0, 1)
        self._further_names = [label(wrap=True, centre=True) for _n in range(_FURTHER_DRILLS)]
        self.further_buttons = [
            WrappingButton(
                row(name, margins=(Gap.LARGE, Gap.MEDIUM)), partial(self._practise, number), "link"
            )
            for number, name in enumerate(self._further_names, start=1)
        ]
        drills = frame(
            column(offer, row(*self.further_buttons), gap=Gap.LARGE, margins=Gap.LARGE), "inset"
        )

        self.next_button = LinkButton(self._open_next, "strong")
        self.next_button.name.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.back_button = Button("←", on_back, "quiet")
        self.back_button.setAccessibleName(_("A step back"))
        self.leave_button = Button(_("All lessons"), on_leave, "quiet")
        ways = row(self.back_button, self.leave_button, self.next_button)
        ways.setStretch(2, 1)
        content = column(
            heading, column(*recap, gap=Gap.LARGE), drills, ways, gap=Gap.WIDE, margins=Gap.WIDE
        )
        self.setLayout(centred_page(column(frame(content, "tile")), "narrow"))

    def show_lesson(self, key: str) -> None:
        self._card = card = lesson_card(key)
        self._fan.show_hands(card.emblem)
        self.title.setText(card.title)
        for line, text in zip(self._recap, card.recap, strict=True):
            line.setText(text)
        first, *further = (SKILLS[drill] for drill in card.drills)
        self._drill.setText(_("Drill: {title}").format(title=first.title()))
        self._about.setText(first.summary())
        self.drill_button.setAccessibleDescription(first.title())
        # The Enter that ended the lesson must not start the drill too.
        self.drill_button.guard()
        for number, button in enumerate(self.further_buttons):
            button.setVisible(number < len(further))
            if number < len(further):
                self._further_names[number].setText(further[number].title())
                button.setAccessibleName(further[number].title())
        coming = lesson_after(key)
        name = _("Next lesson: {title}").format(title=lesson_title(coming)) if coming else ""
        name = name or _("Play a hand against the bots")
        self.next_button.show_name(name)
        announce(self, " ".join((_("Lesson finished"), *card.recap)))

    def refresh(self) -> None:
        self._fan.set_four_colour(self.context.settings.four_colour)

    def press(self, key: str) -> None:
        actions = {
            ENTER: self.drill_button.click,
            ESCAPE: self._on_leave,
            "Left": self._on_back,
            "Right": self._open_next,
        }
        if key in actions:
            actions[key]()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_PageUp:
            self._on_back()
        else:
            event.ignore()

    def _practise(self, number: int) -> None:
        self.context.drill_requested.emit(self._card.drills[number], None)

    def _open_next(self) -> None:
        if coming := lesson_after(self._card.key):
            self._on_open(coming)
        else:
            self.context.screen_requested.emit("play")
