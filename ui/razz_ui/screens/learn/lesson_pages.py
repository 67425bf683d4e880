"""One lesson, from its first step to its end."""

from collections.abc import Callable
from typing import Self

from razz_trainer.activities.course.milestones import MilestoneWatch
from razz_trainer.activities.learn.lesson_list import lesson_run
from razz_trainer.activities.learn.lesson_run import LessonRun
from razz_ui.screens.learn.end import LessonEnd, Onward
from razz_ui.screens.learn.table import LessonPage
from razz_ui.shell.context import Context
from razz_ui.shell.page import Pages


class LessonPages(Pages):
    def __init__(
        self,
        context: Context,
        onward: Callable[[str], Onward],
        on_leave: Callable[[], object],
        leave_label: str,
    ) -> None:
        """`onward` gives the next step after the lesson of a key."""
        super().__init__(context)
        self.run: LessonRun | None = None
        self._onward = onward
        self._watch: MilestoneWatch | None = None
        self.table = LessonPage(context, self._show_end, on_leave, leave_label)
        self.end = LessonEnd(context, self._back_from_end, on_leave, leave_label)
        self.add(self.table, self.end)

    def open(self, key: str) -> None:
        self.run = lesson_run(self.context.data.learner, key, self.run)
        self._show_table(self.run)

    def take_over(self, old: Self) -> None:
        super().take_over(old)
        self.run, self._watch = old.run, old._watch
        if self.run:
            self.run.reword()
            self.table.drive(self.run)
            if self.run.over:
                self._show_end(self.run)

    def _show_table(self, run: LessonRun) -> None:
        self._watch = MilestoneWatch(self.context.data.learner)
        self.table.drive(run)
        self.turn_to(self.table)

    def _show_end(self, run: LessonRun) -> None:
        if self._watch:
            self._watch.stop()
            self.end.show_lesson(run.key, self._watch, self._onward(run.key))
            self.turn_to(self.end)

    def _back_from_end(self) -> None:
        if self.run:
            self.run.back()
            self._show_table(self.run)
