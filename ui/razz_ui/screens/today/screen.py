"""The Today screen: the front page, and the runs that it starts."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from razz_trainer.text.language import _
from razz_ui.design import theme
from razz_ui.design.boxes import scale_gaps
from razz_ui.screens.today.front import FrontPage
from razz_ui.shell.context import Context
from razz_ui.shell.page import Pages

if TYPE_CHECKING:
    from razz_trainer.activities.drill.run_plan import RunPlan
    from razz_ui.screens.drill.run_pages import RunPages


class HomeScreen(Pages):
    """It is the start-up, so the table and the drills are imported only when a run begins."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.front = FrontPage(context, self.start_today, self.start_placement, self.start_replay)
        self.today_button, self.play_button = self.front.today_button, self.front.play_button
        self.add(self.front)

    @cached_property
    def runs(self) -> "RunPages":
        from razz_ui.screens.drill.run_pages import RunPages

        runs = RunPages(self.context, partial(self.turn_to, self.front), _("Back to Today"))
        self.add(runs)
        scale_gaps(runs, theme.scale_for(self.window().size()))
        return runs

    def start_today(self) -> None:
        from razz_trainer.activities.today.runs import today_plan

        self._run(partial(today_plan, self.context.profile, self.context.rng), again=True)

    def start_placement(self) -> None:
        from razz_trainer.activities.today.runs import placement_plan

        self._run(partial(placement_plan, self.context.profile, self.context.rng), again=False)

    def start_replay(self) -> None:
        from razz_trainer.activities.today.runs import replay_plan

        if plan := replay_plan(self.context.profile, self.context.rng):
            self._run(lambda: plan, again=False)
        else:  # another window has put them right
            self.front.refresh()

    def _run(self, make_plan: Callable[[], "RunPlan"], *, again: bool) -> None:
        self.runs.start(make_plan, again=again)
        self.turn_to(self.runs)
