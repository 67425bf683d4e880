"""The Learn screen: choose a lesson, step through it, and go on to its drill."""

from typing import Self

from razz_trainer.activities.learn.lesson_list import lesson_run
from razz_trainer.activities.learn.lesson_run import LessonRun
from razz_ui.screens.learn.end import LessonEnd
from razz_ui.screens.learn.menu import LessonMenu
from razz_ui.screens.learn.table import LessonPage
from razz_ui.shell.context import Context
from razz_ui.shell.page import Pages


class LearnScreen(Pages):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.run: LessonRun | None = None
        self.menu = LessonMenu(context, self.open_lesson)
        self.table = LessonPage(context, self._show_end, self.show_menu)
        self.end = LessonEnd(context, self.open_lesson, self._back_from_end, self.show_menu)
        self.add(self.menu, self.table, self.end)

    def open_lesson(self, key: str) -> None:
        self.run = lesson_run(self.context.data.learner, key, self.run)
        self._show_table(self.run)

    def take_over(self, old: Self) -> None:
        super().take_over(old)
        self.run = old.run
        if self.run:
            self.run.reword()
            self.table.drive(self.run)
            if self.run.over:
                self.end.show_lesson(self.run.key)

    def show_menu(self) -> None:
        self.turn_to(self.menu)

    def _show_table(self, run: LessonRun) -> None:
        self.table.drive(run)
        self.turn_to(self.table)

    def _show_end(self, run: LessonRun) -> None:
        self.end.show_lesson(run.key)
        self.turn_to(self.end)

    def _back_from_end(self) -> None:
        if self.run:
            self.run.back()
            self._show_table(self.run)
