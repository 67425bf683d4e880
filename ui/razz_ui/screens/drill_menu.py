"""The choice of a drill and its level."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame

from razz_trainer.drills.skills import LEVELS, SKILLS, Skill
from razz_trainer.store.profile import Score
from razz_trainer.store.settings import RUN_LENGTHS
from razz_trainer.text.language import _
from razz_ui.context import Context
from razz_ui.screens.page import Page
from razz_ui.widgets.boxes import STRETCH, centred_page, column, frame, row
from razz_ui.widgets.card_fan import CardFan
from razz_ui.widgets.controls import Button, Choices, label


class LevelButton(Button):
    def __init__(self, skill: Skill, level: int, on_click: Callable[[], object]) -> None:
        super().__init__("", on_click, "level")
        name = _("Level {level}").format(level=level)
        self.setAccessibleName(f"{skill.title()}, {name}")
        self.score = label(role="small")
        heading = row(label(name, "strong"), STRETCH, self.score)
        about = label(skill.level_summary(level), "small")
        self.setLayout(column(STRETCH, heading, about, STRETCH, gap=1, margins=(14, 0)))

    def show_score(self, score: Score) -> None:
        text = _("{right} of your last {asked}").format(right=score.right, asked=score.asked)
        self.score.setText(text if score.asked else "")


class DrillMenu(Page):
    def __init__(self, context: Context, on_start: Callable[[str, int], object]) -> None:
        super().__init__(context)
        lengths = {length: str(length) if length else _("Endless") for length in RUN_LENGTHS}
        self.length = Choices(_("Questions"), lengths, lambda n: context.change(run_length=n))
        self.levels = {
            (key, level): LevelButton(skill, level, partial(on_start, key, level))
            for key, skill in SKILLS.items()
            for level in LEVELS
        }
        self._fans = {key: CardFan(skill.emblem, height=120) for key, skill in SKILLS.items()}
        tiles = row(gap=16)
        for skill in SKILLS.values():
            tiles.addWidget(self._tile(skill), 1)
        title = label(_("Choose a drill"), "title")
        heading = row(title, STRETCH, label(_("Questions"), "muted"), self.length, gap=12)
        heading.setStretch(1, 1000)
        self.setLayout(centred_page(column(heading, tiles, gap=18)))

    def refresh(self) -> None:
        self.length.select(self.context.settings.run_length)
        for fan in self._fans.values():
            fan.set_four_colour(self.context.settings.four_colour)
        for (skill, level), button in self.levels.items():
            button.show_score(self.context.profile.recent_score(skill, level))

    def _tile(self, skill: Skill) -> QFrame:
        about = label(skill.title(), "heading"), label(skill.summary(), "muted", wrap=True)
        content = column(
            self._fans[skill.key],
            column(*about, STRETCH, gap=4, margins=(4, 6)),
            *(self.levels[skill.key, level] for level in LEVELS),
            margins=14,
        )
        return frame(content, "tile")
