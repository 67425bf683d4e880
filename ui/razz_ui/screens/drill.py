"""The Drill screen: choose a drill, run it, see how it went."""

from razz_trainer.activities.drill_run import DrillRun
from razz_trainer.drills.skills import LEVELS, SKILLS
from razz_ui.context import Context
from razz_ui.screens.drill_menu import DrillMenu
from razz_ui.screens.drill_summary import DrillSummary
from razz_ui.screens.drill_table import DrillTable
from razz_ui.screens.page import Pages


class DrillScreen(Pages):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.run: DrillRun | None = None
        self._chosen = next(iter(SKILLS)), LEVELS[0]
        self.menu = DrillMenu(context, self.start)
        self.table = DrillTable(context, self._show_summary)
        self.summary = DrillSummary(context, self._retry, self._again, self.show_menu)
        self.add(self.menu, self.table, self.summary)

    def start_first(self) -> None:
        """One click to a question: the run under way, or else the last drill chosen."""
        if self.current is not self.table:
            self._again()

    def start(self, skill: str, level: int) -> None:
        self._chosen = skill, level
        length = self.context.settings.run_length or None
        self.run = DrillRun(skill, level, length, self.context.rng, self.context.profile.add_answer)
        self._show_table(self.run)

    def show_menu(self) -> None:
        self.turn_to(self.menu)

    def _again(self) -> None:
        self.start(*self._chosen)

    def _retry(self) -> None:
        if self.run:
            self.run.retry_misses()
            self._show_table(self.run)

    def _show_table(self, run: DrillRun) -> None:
        self.table.drive(run)
        self.turn_to(self.table)

    def _show_summary(self, run: DrillRun) -> None:
        snapshot = run.snapshot()
        if snapshot.summary and snapshot.results:
            self.summary.show_summary(snapshot.title, snapshot.summary)
            self.turn_to(self.summary)
        else:
            self.show_menu()
