"""The Exam screen: the timed exam, its results, and sprints."""

from functools import partial

from razz_trainer.activities.drill.drill_run import DrillRun, MissReview
from razz_trainer.activities.drill.grading import answer_keeper
from razz_trainer.activities.exam.sitting import (
    MarkedExam,
    exam_plan,
    hand_in,
    sprint_plan,
)
from razz_trainer.activities.exam.words import exam_title
from razz_trainer.text.language import _
from razz_ui.screens.drill.run_pages import RunPages
from razz_ui.screens.drill.table import DrillTable
from razz_ui.screens.exam.menu import ExamMenu
from razz_ui.screens.exam.result import ExamResult
from razz_ui.shell.context import Context
from razz_ui.shell.page import Pages


class ExamScreen(Pages):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.menu = ExamMenu(context, self._sit, self._show_result, self._sprint)
        self.table = DrillTable(context, self._leave_table)
        self.result = ExamResult(context, self._review, self._show_menu)
        self.sprints = RunPages(context, self._show_menu, _("Choose another sprint"))
        self.add(self.menu, self.table, self.result, self.sprints)

    def _show_menu(self) -> None:
        self.turn_to(self.menu)

    def _sit(self) -> None:
        context, keep = self.context, answer_keeper(self.context.data.learner)
        self.table.drive(DrillRun(exam_plan(context.rng), context.rng, keep))
        context.exam_running.emit(True)
        self.turn_to(self.table)

    def _review(self, exam: MarkedExam) -> None:
        self.table.drive(MissReview(exam_title, list(exam.missed_answers().values())))
        self.turn_to(self.table)

    def _leave_table(self, run: DrillRun) -> None:
        self.table.drive(None)  # so that an exam is handed in once
        self.context.exam_running.emit(False)
        if isinstance(run, MissReview):
            self.turn_to(self.result)
        elif run.first_tries:
            self._show_result(hand_in(self.context.data.learner, run))
        else:
            self._show_menu()

    def _show_result(self, exam: MarkedExam) -> None:
        self.result.show_exam(exam)
        self.turn_to(self.result)

    def _sprint(self, kind: str) -> None:
        self.sprints.start(partial(sprint_plan, self.context.data.learner, kind, self.context.rng))
        self.turn_to(self.sprints)
