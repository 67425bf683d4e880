"""Any run, from its first question to its summary and a second try."""

from collections.abc import Callable
from typing import Self

from razz_trainer.activities.drill.drill_run import DrillRun
from razz_trainer.activities.drill.grading import answer_keeper
from razz_trainer.activities.drill.run_plan import RunPlan
from razz_ui.screens.drill.summary import DrillSummary
from razz_ui.screens.drill.table import DrillTable
from razz_ui.shell.context import Context
from razz_ui.shell.page import Pages


class RunPages(Pages):
    def __init__(self, context: Context, on_leave: Callable[[], object], leave_label: str) -> None:
        super().__init__(context)
        self._on_leave = on_leave
        self._make_plan: Callable[[], RunPlan] | None = None
        self.table = DrillTable(context, self._show_summary)
        self.summary = DrillSummary(context, self._retry, self._again, on_leave, leave_label)
        self.add(self.table, self.summary)

    @property
    def run(self) -> DrillRun | None:
        return self.table.run

    def start(self, make_plan: Callable[[], RunPlan], *, again: bool = True) -> None:
        """Start a run from `make_plan`.

        With `again`, its summary offers another of the same kind.
        """
        self._make_plan = make_plan if again else None
        keep = answer_keeper(self.context.data.learner)
        self._show_table(DrillRun(make_plan(), self.context.rng, keep, defers=True))

    def take_over(self, old: Self) -> None:
        self._make_plan = old._make_plan
        super().take_over(old)
        if self.run and self.current is self.summary:
            self._fill_summary(self.run)

    def _again(self) -> None:
        if self._make_plan:
            self.start(self._make_plan)

    def _retry(self) -> None:
        if self.run:
            self.run.retry_misses()
            self._show_table(self.run)

    def _show_table(self, run: DrillRun) -> None:
        self.table.drive(run)
        if self.table.isVisible():
            self.table.refresh()
        self.turn_to(self.table)

    def _show_summary(self, run: DrillRun) -> None:
        if run.first_tries:
            self._fill_summary(run)
            self.turn_to(self.summary)
        else:
            self._on_leave()

    def _fill_summary(self, run: DrillRun) -> None:
        snapshot = run.snapshot()
        if snapshot.summary:
            self.summary.show_summary(snapshot.title, snapshot.summary, bool(self._make_plan))
