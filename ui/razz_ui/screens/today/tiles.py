"""The tiles of the front page."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSizePolicy

from razz_trainer.activities.today import words
from razz_trainer.activities.today.front import Today
from razz_trainer.activities.today.snapshots import LessonOffer, RunPart, SkillLevel
from razz_trainer.text.language import _
from razz_ui.design.boxes import STRETCH, Sides, column, frame, row
from razz_ui.design.controls import Button, Choices, LinkButton, caption, label, set_tone
from razz_ui.design.scale import Gap
from razz_ui.design.tiles import Tile
from razz_ui.screens.today.gauges import LevelBars
from razz_ui.shell.context import Context


class OfferTile(Tile):
    def __init__(self, title: str, action: str, on_click: Callable[[], object]) -> None:
        self.title = label(title, "strong", wrap=True)
        self.text = label(role="muted", wrap=True)
        self.button = Button(action, on_click, "quiet")
        super().__init__(
            self.title, self.text, STRETCH, row(self.button, STRETCH, margins=Sides(top=Gap.SMALL))
        )


class LessonTile(OfferTile):
    """Offers the first unfinished lesson."""

    def __init__(self, context: Context, today: Today) -> None:
        super().__init__(_("Lessons"), _("Open the lesson"), self._open)
        self._context, self._today = context, today
        self._offer: LessonOffer | None = None

    def refresh(self) -> None:
        begun, self._offer = self._today.lessons()
        self.title.setText(_("Lessons") if begun else _("New to Razz?"))
        self.button.setText(_("Open the lesson") if self._offer else _("See the lessons"))
        self.text.setText(self._offer.text if self._offer else _("Every lesson is finished."))

    def _open(self) -> None:
        if self._offer:
            self._context.lesson_requested.emit(self._offer.key)
        else:
            self._context.screen_requested.emit("learn")


class GoalTile(Tile):
    def __init__(self, today: Today, on_change: Callable[[], object]) -> None:
        def choose(goal: str) -> None:
            today.choose_goal(goal)
            on_change()

        self._today = today
        self.choices = Choices(_("Your goal"), words.goal_names(), choose)
        self.choices.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        self.text = label(role="muted", wrap=True)
        title = label(_("Your goal"), "strong")
        super().__init__(title, self.text, STRETCH, row(self.choices, margins=Sides(top=Gap.SMALL)))

    def refresh(self) -> None:
        goal = self._today.goal
        self.choices.select(goal)
        self.text.setText(words.goal_summary(goal))


class LevelsTile(Tile):
    def __init__(self) -> None:
        self.begun = label(role="muted")
        self._bars = LevelBars()
        heading = row(label(_("Your levels"), "strong"), STRETCH, self.begun)
        super().__init__(heading, STRETCH, self._bars, STRETCH)

    def show_levels(self, skills: Sequence[SkillLevel], begun: str) -> None:
        self.begun.setText(begun)
        self._bars.show_skills(skills)


class _PartRow(QFrame):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.count = label(role="tally")
        self.count.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop)
        self.skills = label(role="small", wrap=True)
        layout = row(
            self.count, column(label(name, "strong"), self.skills, gap=Gap.NONE), gap=Gap.LARGE
        )
        layout.setStretch(1, 1)
        self.setLayout(layout)


class AgendaTile(Tile):
    """The parts of today's run, with the number of questions in each."""

    def __init__(self, context: Context) -> None:
        self.rows = [_PartRow(name) for name in words.part_names()]
        self._lesson = ""
        self.lesson_button = LinkButton(
            lambda: context.lesson_requested.emit(self._lesson), tone="accent"
        )
        parts = frame(column(*self.rows))
        super().__init__(caption(_("In this run")), STRETCH, parts, STRETCH, self.lesson_button)
        self.lesson_button.hide()
        self.rows[-1].hide()

    def show_agenda(self, parts: Sequence[RunPart], lesson: LessonOffer | None) -> None:
        for part_row, part in zip(self.rows, parts, strict=True):
            part_row.count.setText(str(part.questions))
            part_row.skills.setText(part.skills)
            set_tone(part_row.count, "accent" if part.questions else "")
        self.rows[-1].setVisible(parts[-1].questions > 0)
        self.lesson_button.setVisible(lesson is not None)
        if lesson:
            self._lesson = lesson.key
            self.lesson_button.show_name(lesson.text)
