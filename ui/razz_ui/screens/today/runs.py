"""What Today starts: the daily run with its lessons, the placement test, and the misses."""

from collections.abc import Callable
from functools import cached_property
from typing import Self

from razz_trainer.activities.drill.run_plan import RunPlan
from razz_trainer.activities.today.daily_run import DailyRun
from razz_trainer.text.language import _
from razz_ui.screens.drill.run_pages import RunPages
from razz_ui.screens.learn.end import Onward
from razz_ui.screens.learn.lesson_pages import LessonPages
from razz_ui.shell.context import Context
from razz_ui.shell.page import Pages


class TodayRuns(Pages):
    def __init__(self, context: Context, on_leave: Callable[[], object]) -> None:
        super().__init__(context)
        self._on_leave = on_leave
        self._daily: DailyRun | None = None

    @cached_property
    def lesson(self) -> LessonPages:
        pages = LessonPages(self.context, self._onward, self._on_leave, _("Back to Today"))
        return self.adopt(pages)

    @cached_property
    def questions(self) -> RunPages:
        return self.adopt(RunPages(self.context, self._on_leave, _("Back to Today")))

    def start_daily(self, run: DailyRun) -> None:
        self._daily = run
        self._go_on()

    def start(self, make_plan: Callable[[], RunPlan]) -> None:
        self.questions.start(make_plan)
        self.turn_to(self.questions)

    def take_over(self, old: Self) -> None:
        self._daily = old._daily
        super().take_over(old)

    def _go_on(self) -> None:
        if self._daily and (lesson := self._daily.lesson):
            self.lesson.open(lesson)
            self.turn_to(self.lesson)
        elif self._daily:
            self.start(self._daily.questions)

    def _onward(self, lesson: str) -> Onward:
        return Onward(self._daily.coming() if self._daily else "", (_("Continue"), self._go_on))
