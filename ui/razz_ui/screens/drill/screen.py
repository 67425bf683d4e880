"""The Drill screen: choose a drill, and run it."""

from razz_trainer.activities.drill.drill_run import DrillRun
from razz_trainer.activities.drill.run_plan import RunPlan, drill_plan
from razz_trainer.activities.today.runs import level_of
from razz_trainer.drills.skills import SKILLS
from razz_trainer.text.language import _
from razz_ui.screens.drill.menu import DrillMenu
from razz_ui.screens.drill.run_pages import RunPages
from razz_ui.shell.context import Context
from razz_ui.shell.page import Pages


class DrillScreen(Pages):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.menu = DrillMenu(context, self.start)
        self.runs = RunPages(context, lambda: self.turn_to(self.menu), _("Choose another drill"))
        self.table, self.summary = self.runs.table, self.runs.summary
        self.add(self.menu, self.runs)

    @property
    def run(self) -> DrillRun | None:
        return self.runs.run

    def start_at_own_level(self, skill: str, trap: str | None) -> None:
        self.start(skill, level_of(self.context.profile, skill), trap)

    def start(self, skill: str, level: int, trap: str | None = None) -> None:
        context = self.context  # the plan may outlive this screen

        def plan() -> RunPlan:
            length = context.settings.run_length or None
            return drill_plan(SKILLS[skill], level, length, context.rng, trap)

        self.menu.choose(skill)
        self.runs.start(plan)
        self.turn_to(self.runs)
