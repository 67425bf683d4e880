"""The Learn screen: choose a lesson, step through it, and go on to its drill."""

from functools import partial

from razz_trainer.activities.learn.lesson_run import LessonRun
from razz_trainer.study.course.path import skills_of
from razz_trainer.study.lessons.catalog import lesson_after, lesson_title
from razz_trainer.text.language import _
from razz_ui.screens.learn.end import Onward, Way
from razz_ui.screens.learn.lesson_pages import LessonPages
from razz_ui.screens.learn.menu import LessonMenu
from razz_ui.shell.context import Context
from razz_ui.shell.page import Pages


class LearnScreen(Pages):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.menu = LessonMenu(context, self.open_lesson)
        self.lesson = LessonPages(context, self._onward, self.show_menu, _("All lessons"))
        self.table, self.end = self.lesson.table, self.lesson.end
        self.add(self.menu, self.lesson)

    @property
    def run(self) -> LessonRun | None:
        return self.lesson.run

    def open_lesson(self, key: str) -> None:
        self.lesson.open(key)
        self.turn_to(self.lesson)

    def show_menu(self) -> None:
        self.turn_to(self.menu)

    def _onward(self, key: str) -> Onward:
        """The lesson's first drill if it has any, and the lesson after it."""
        further: Way
        if coming := lesson_after(key):
            text = _("Next lesson: {title}").format(title=lesson_title(coming))
            further = _("Next lesson"), partial(self.open_lesson, coming)
        else:
            text = _("That was the last lesson.")
            further = _("Play a hand"), partial(self.context.screen_requested.emit, "first-hand")
        if not (skills := skills_of(key)):
            return Onward(text, further)
        practise = partial(self.context.drill_requested.emit, skills[0].key, None)
        first = _("Practise it while it is fresh: {skill}.").format(skill=skills[0].title())
        return Onward(f"{first}\n\n{text}", (_("Practise it"), practise), further)
