"""The Today screen: the front page, and the runs that it starts."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from razz_trainer.activities.today.front import Today
from razz_trainer.text.language import _
from razz_ui.screens.today.front import FrontPage
from razz_ui.shell.context import Context
from razz_ui.shell.page import Pages

if TYPE_CHECKING:
    from razz_trainer.activities.drill.run_plan import RunPlan
    from razz_ui.screens.drill.run_pages import RunPages


class TodayScreen(Pages):
    """The first screen. To start quickly, it imports the drill pages only when a run begins."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._today = Today(context.data.learner, context.rng)
        starts = self.start_today, self.start_placement, self.start_replay
        self.front = FrontPage(context, self._today, *starts)
        self.today_button, self.play_button = self.front.today_button, self.front.play_button
        self.add(self.front)

    @cached_property
    def runs(self) -> "RunPages":
        from razz_ui.screens.drill.run_pages import RunPages

        go_back = partial(self.turn_to, self.front)
        return self.adopt(RunPages(self.context, go_back, _("Back to Today")))

    def start_today(self) -> None:
        self._run(self._today.course.daily_run, again=True)

    def start_placement(self) -> None:
        self._run(self._today.course.placement_test, again=False)

    def start_replay(self) -> None:
        if plan := self._today.course.replay_of_misses():
            self._run(lambda: plan, again=False)
        else:  # another window has put them right
            self.front.refresh()

    def _run(self, make_plan: Callable[[], "RunPlan"], *, again: bool) -> None:
        self.runs.start(make_plan, again=again)
        self.turn_to(self.runs)
