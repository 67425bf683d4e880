"""The Today screen: the first start, the front page, and the runs that they start."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Self

from razz_trainer.activities.today.front import Today
from razz_trainer.text.language import _
from razz_ui.screens.today.welcome import WelcomePage
from razz_ui.shell.context import Context
from razz_ui.shell.page import Pages

if TYPE_CHECKING:
    from razz_trainer.activities.drill.run_plan import RunPlan
    from razz_trainer.activities.today.daily_run import DailyRun
    from razz_ui.screens.drill.run_pages import RunPages
    from razz_ui.screens.learn.end import Onward
    from razz_ui.screens.learn.lesson_pages import LessonPages
    from razz_ui.screens.today.front import FrontPage


class TodayScreen(Pages):
    """The first screen. To start quickly, it imports and builds each page when it is needed."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._today = Today(context.data.learner, context.rng)
        self._daily: DailyRun | None = None
        self.turn_to(self.welcome if self._today.is_newcomer else self.front)

    @cached_property
    def welcome(self) -> WelcomePage:
        return self.adopt(WelcomePage(self.context, self._begin))

    @cached_property
    def front(self) -> "FrontPage":
        from razz_ui.screens.today.front import FrontPage

        starts = self.start_today, self.start_placement, self.start_replay
        return self.adopt(FrontPage(self.context, self._today, *starts))

    @cached_property
    def lesson(self) -> "LessonPages":
        from razz_ui.screens.learn.lesson_pages import LessonPages

        return self.adopt(LessonPages(self.context, self._onward, self._leave, _("Back to Today")))

    @cached_property
    def runs(self) -> "RunPages":
        from razz_ui.screens.drill.run_pages import RunPages

        return self.adopt(RunPages(self.context, self._leave, _("Back to Today")))

    def refresh(self) -> None:
        if isinstance(self.current, WelcomePage) and not self._today.is_newcomer:
            self._leave()  # they have begun on another screen

    def take_over(self, old: Self) -> None:
        self._daily = old._daily
        super().take_over(old)

    def _begin(self, goal: str) -> None:
        if self._today.begin(goal):
            self.start_placement()
        else:
            self.start_today()

    def start_today(self) -> None:
        self._daily = self._today.course.daily_run()
        self._go_on()

    def _go_on(self) -> None:
        if self._daily and (lesson := self._daily.lesson):
            self.lesson.open(lesson)
            self.turn_to(self.lesson)
        elif self._daily:
            self._run(self._daily.questions)

    def _onward(self, lesson: str) -> "Onward":
        from razz_ui.screens.learn.end import Onward

        return Onward(self._daily.coming() if self._daily else "", (_("Continue"), self._go_on))

    def start_placement(self) -> None:
        self._run(self._today.course.placement_test)

    def start_replay(self) -> None:
        if plan := self._today.course.replay_of_misses():
            self._run(lambda: plan)
        else:  # another window has put them right
            self.front.refresh()

    def _run(self, make_plan: Callable[[], "RunPlan"]) -> None:
        self.runs.start(make_plan)
        self.turn_to(self.runs)

    def _leave(self) -> None:
        self.turn_to(self.front)
