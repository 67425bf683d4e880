"""The choice of a drill and its level."""

from collections.abc import Callable
from functools import partial
from typing import Self

from PySide6.QtWidgets import QButtonGroup, QFrame, QLayout

from razz_trainer.activities.drill.words import group_name
from razz_trainer.activities.today.runs import level_of
from razz_trainer.drills.core.skill import Group
from razz_trainer.drills.skills import LEVELS, SKILLS, Skill
from razz_trainer.store.profile import Score
from razz_trainer.store.settings import RUN_LENGTHS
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
    def __init__(self, level: int, on_click: Callable[[], object]) -> None:
        self._level = level
        self._name = label(role="strong", wrap=True)
        self._about, self.score = label(role="small", wrap=True), label(role="small", wrap=True)
        parts = STRETCH, self._name, self._about, self.score, STRETCH
        super().__init__(
            column(*parts, gap=Gap.HAIR, margins=(Gap.LARGE, Gap.MEDIUM)), on_click, "level"
        )

    def stand_for(self, skill: Skill, score: Score, yours: bool) -> None:
        name = _("Level {level} · yours") if yours else _("Level {level}")
        self._name.setText(name.format(level=self._level))
        set_tone(self._name, "accent" if yours else "")
        self.setAccessibleName(f"{skill.title()}, {self._name.text()}")
        self._about.setText(skill.level_summary(self._level))
        text = _("{right} of your last {asked}").format(right=score.right, asked=score.asked)
        show_text(self.score, text if score.asked else "")


class DrillMenu(Page):
    def __init__(self, context: Context, on_start: Callable[[str, int], object]) -> None:
        super().__init__(context)
        self._on_start = on_start
        self._chosen = next(iter(SKILLS.values()))
        lengths = {length: str(length) if length else _("Endless") for length in RUN_LENGTHS}
        self.length = Choices(_("Questions"), lengths, lambda n: context.change(run_length=n))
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
        self.levels = {level: LevelButton(level, partial(self._start, level)) for level in LEVELS}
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
        skill, profile = self._chosen, self.context.profile
        self.length.select(self.context.settings.run_length)
        self.skills[skill.key].setChecked(True)
        self._fan.show_hands(skill.emblem)
        self._fan.set_four_colour(self.context.settings.four_colour)
        self._title.setText(skill.title())
        self._about.setText(skill.summary())
        yours = level_of(profile, skill.key)
        for level, button in self.levels.items():
            button.stand_for(skill, profile.recent_score(skill.key, level), level == yours)

    def press(self, key: str) -> None:
        if key == ENTER:
            self._start(level_of(self.context.profile, self._chosen.key))
        elif key in map(str, LEVELS):
            self._start(int(key))

    def _start(self, level: int) -> None:
        self._on_start(self._chosen.key, level)

    def _open_lesson(self) -> None:
        self.context.lesson_requested.emit(self._chosen.lesson)
