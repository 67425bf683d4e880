"""The choice of a drill and its level."""

from collections.abc import Callable
from functools import partial
from typing import Self

from PySide6.QtWidgets import QButtonGroup, QFrame, QLayout

from razz_trainer.activities.drill.menu import DrillChooser, LevelOffer, run_lengths
from razz_trainer.activities.drill.words import group_name
from razz_trainer.drills.core.skill import Group
from razz_trainer.drills.skills import LEVELS, SKILLS
from razz_trainer.text.language import _
from razz_ui.design.boxes import STRETCH, centred_page, column, frame, row
from razz_ui.design.controls import (
    Button,
    Choices,
    WrappingButton,
    caption,
    label,
    set_tone,
    show_text,
)
from razz_ui.design.key_button import ENTER
from razz_ui.design.scale import Gap
from razz_ui.shell.context import Context
from razz_ui.shell.page import Page
from razz_ui.widgets.card_fan import CardFan

# A sixth column would cut words in large text, so the two short groups share one.
COLUMNS = (
    (Group.LOWS,),
    (Group.BETTING,),
    (Group.DEALING,),
    (Group.READING,),
    (Group.HANDS, Group.STRATEGY),
)


class LevelButton(WrappingButton):
    def __init__(self, on_click: Callable[[], object]) -> None:
        self._name = label(role="strong", wrap=True)
        self._about, self.score = label(role="small", wrap=True), label(role="small", wrap=True)
        parts = STRETCH, self._name, self._about, self.score, STRETCH
        super().__init__(
            column(*parts, gap=Gap.HAIR, margins=(Gap.LARGE, Gap.MEDIUM)), on_click, "level"
        )

    def show_offer(self, title: str, offer: LevelOffer) -> None:
        self._name.setText(offer.name)
        set_tone(self._name, "accent" if offer.is_yours else "")
        self.setAccessibleName(f"{title}, {offer.name}")
        self._about.setText(offer.summary)
        show_text(self.score, offer.score)


class DrillMenu(Page):
    def __init__(
        self, context: Context, chooser: DrillChooser, on_start: Callable[[str, int], object]
    ) -> None:
        super().__init__(context)
        self._chooser, self._on_start = chooser, on_start
        self._chosen = next(iter(SKILLS.values()))
        self.length = Choices(_("Questions"), run_lengths(), chooser.choose_run_length)
        self._exclusive = QButtonGroup(self)
        self.skills: dict[str, WrappingButton] = {}
        groups = row(gap=Gap.LARGE)
        for stacked in COLUMNS:
            groups.addLayout(column(*map(self._group, stacked), STRETCH, gap=Gap.LARGE), 1)
        title = label(_("Choose a drill"), "title")
        heading = row(title, STRETCH, label(_("Questions"), "muted"), self.length, gap=Gap.LARGE)
        heading.setStretch(1, 1000)
        self.setLayout(centred_page(column(heading, groups, self._detail(), gap=Gap.LARGE)))

    def _group(self, group: Group) -> QLayout:
        layout = column(caption(group_name(group.value)), gap=Gap.SMALL)
        for key, skill in SKILLS.items():
            if skill.group is group:
                content = row(label(skill.title(), wrap=True), margins=(Gap.LARGE, Gap.MEDIUM))
                button = WrappingButton(content, partial(self.choose, key), "entry")
                button.setAccessibleName(skill.title())
                button.setCheckable(True)
                button.setAutoDefault(False)  # Enter starts the drill that the arrows chose
                self._exclusive.addButton(button)
                layout.addWidget(button)
                self.skills[key] = button
        return layout

    def _detail(self) -> QFrame:
        self._fan = CardFan(self._chosen.emblem, height=132)
        self._title, self._about = label(role="heading"), label(role="muted", wrap=True)
        self.lesson_button = Button(_("Its lesson"), self._open_lesson, "quiet")
        self.levels = {level: LevelButton(partial(self._start, level)) for level in LEVELS}
        levels = row()
        for button in self.levels.values():
            levels.addWidget(button, 1)
        heading = row(
            column(self._title, self._about, gap=Gap.HAIR), column(self.lesson_button, STRETCH)
        )
        heading.setStretch(0, 1)
        content = row(
            self._fan, column(heading, levels, gap=Gap.LARGE), gap=Gap.WIDE, margins=Gap.LARGE
        )
        content.setStretch(1, 1)
        return frame(content, "tile")

    def choose(self, key: str) -> None:
        self._chosen = SKILLS[key]
        self.refresh()

    def take_over(self, old: Self) -> None:
        self._chosen = old._chosen

    def refresh(self) -> None:
        skill = self._chosen
        self.length.select(self._chooser.run_length)
        self.skills[skill.key].setChecked(True)
        self._fan.show_hands(skill.emblem)
        self._fan.set_four_colour(self.context.settings.four_colour)
        self._title.setText(skill.title())
        self._about.setText(skill.summary())
        for level, offer in self._chooser.levels(skill.key).items():
            self.levels[level].show_offer(skill.title(), offer)

    def press(self, key: str) -> None:
        if key == ENTER:
            self._start(self._chooser.own_level(self._chosen.key))
        elif key in map(str, LEVELS):
            self._start(int(key))

    def _start(self, level: int) -> None:
        self._on_start(self._chosen.key, level)

    def _open_lesson(self) -> None:
        self.context.lesson_requested.emit(self._chosen.lesson)
