"""The Today screen: the first start, the front page, and the runs that they start."""

from functools import cached_property
from typing import TYPE_CHECKING

from razz_trainer.activities.today.front import Today
from razz_ui.screens.today.welcome import WelcomePage
from razz_ui.shell.context import Context
from razz_ui.shell.page import Pages

if TYPE_CHECKING:
    from razz_ui.screens.today.front import FrontPage
    from razz_ui.screens.today.runs import TodayRuns


class TodayScreen(Pages):
    """The first screen. To start quickly, it imports and builds each page when it is needed."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._today = Today(context.data.learner, context.rng)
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
    def runs(self) -> "TodayRuns":
        from razz_ui.screens.today.runs import TodayRuns

        return self.adopt(TodayRuns(self.context, self._leave))

    def refresh(self) -> None:
        if isinstance(self.current, WelcomePage) and not self._today.is_newcomer:
            self._leave()  # they have begun on another screen

    def _begin(self, goal: str) -> None:
        if self._today.begin(goal):
            self.start_placement()
        else:
            self.start_today()

    def start_today(self) -> None:
        self.runs.start_daily(self._today.course.daily_run())
        self.turn_to(self.runs)

    def start_placement(self) -> None:
        self.runs.start(self._today.course.placement_test)
        self.turn_to(self.runs)

    def start_replay(self) -> None:
        if plan := self._today.course.replay_of_misses():
            self.runs.start(lambda: plan)
            self.turn_to(self.runs)
        else:  # another window has put them right
            self.front.refresh()

    def _leave(self) -> None:
        self.turn_to(self.front)
