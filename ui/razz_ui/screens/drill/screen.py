"""The Drill screen: choose a drill, and run it."""

from functools import partial

from razz_trainer.activities.drill.drill_run import DrillRun
from razz_trainer.activities.drill.menu import DrillChooser
from razz_trainer.text.language import _
from razz_ui.screens.drill.menu import DrillMenu
from razz_ui.screens.drill.run_pages import RunPages
from razz_ui.shell.context import Context
from razz_ui.shell.page import Pages


class DrillScreen(Pages):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._chooser = DrillChooser(context.data.learner, context.rng)
        self.menu = DrillMenu(context, self._chooser, self.start)
        self.runs = RunPages(context, lambda: self.turn_to(self.menu), _("Choose another drill"))
        self.table, self.summary = self.runs.table, self.runs.summary
        self.add(self.menu, self.runs)

    @property
    def run(self) -> DrillRun | None:
        return self.runs.run

    def start_at_own_level(self, skill: str, trap: str | None) -> None:
        self.start(skill, self._chooser.own_level(skill), trap)

    def start(self, skill: str, level: int, trap: str | None = None) -> None:
        self.menu.choose(skill)
        self.runs.start(partial(self._chooser.plan, skill, level, trap))
        self.turn_to(self.runs)
