"""Any run, from its first question to its summary and a second try."""

from collections.abc import Callable
from typing import Self

from razz_trainer.activities.course.milestones import MilestoneWatch
from razz_trainer.activities.drill.drill_run import DrillRun
from razz_trainer.activities.drill.grading import answer_keeper
from razz_trainer.activities.drill.result import result_of
from razz_trainer.activities.drill.run_plan import RunPlan
from razz_ui.screens.drill.summary import DrillSummary, Ways
from razz_ui.screens.drill.table import DrillTable
from razz_ui.shell.context import Context
from razz_ui.shell.page import Pages


class RunPages(Pages):
    def __init__(self, context: Context, on_leave: Callable[[], object], leave_label: str) -> None:
        super().__init__(context)
        self._on_leave = on_leave
        self._watch: MilestoneWatch | None = None
        self.table = DrillTable(context, self._show_summary)
        ways = self._retry, self._again, on_leave, self._go_to
        self.summary = DrillSummary(context, Ways(*ways), leave_label)
        self.add(self.table, self.summary)

    @property
    def run(self) -> DrillRun | None:
        return self.table.run

    def start(self, make_plan: Callable[[], RunPlan]) -> None:
        learner = self.context.data.learner
        self._watch = MilestoneWatch(learner)
        run = DrillRun(make_plan(), self.context.rng, answer_keeper(learner), defers=True)
        self._show_table(run)

    def take_over(self, old: Self) -> None:
        self._watch = old._watch
        super().take_over(old)
        if self.run and self._watch and self.current is self.summary:
            self.summary.show_result(result_of(self.run, self._watch))

    def _again(self) -> None:
        if self.run and self.run.closing and self.run.closing.onward:
            self.start(self.run.closing.onward[1])

    def _retry(self) -> None:
        if self.run:
            self.run.retry_misses()
            self._show_table(self.run)

    def _go_to(self, screen: str) -> None:
        self._on_leave()
        self.context.screen_requested.emit(screen)

    def _show_table(self, run: DrillRun) -> None:
        self.table.drive(run)
        if self.table.isVisible():
            self.table.refresh()
        self.turn_to(self.table)

    def _show_summary(self, run: DrillRun) -> None:
        if run.first_tries and self._watch:
            self._watch.stop()
            self.summary.show_result(result_of(run, self._watch))
            self.turn_to(self.summary)
        else:
            self._on_leave()
