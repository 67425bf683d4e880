"""Today, the drills and the exam, on the tour."""

from PySide6.QtWidgets import QPushButton

from razz_trainer.drills.skills import LEVELS, SKILLS
from razz_ui.selftest.sightseer import Sightseer


def visit_today(tour: Sightseer) -> None:
    today = tour.window.screens["today"]
    tour.stop_at("home")
    tour.click(today.today_button)
    tour.answer(rightly=False)
    tour.click(tour.table.end_button)
    tour.click(today.runs.summary.menu_button)


def visit_drills(tour: Sightseer) -> None:
    drill = tour.window.screens["drill"]
    for skill in SKILLS:
        tour.start_drill(skill, LEVELS[-1])
        tour.wait_until(lambda: drill.table.run and not drill.table.run.waiting, "a question")
        tour.stop_at(f"drill-{skill}-question")
        tour.answer(rightly=False)
        tour.stop_at(f"drill-{skill}-answer")
        answer_another(tour)
        tour.click(drill.table.end_button)
        if skill == next(iter(SKILLS)):
            tour.stop_at("drill-summary")
        tour.click(drill.summary.menu_button)
    tour.stop_at("drill-menu")


def answer_another(tour: Sightseer) -> None:
    tour.click(tour.table.next_button)
    tour.answer(rightly=True)


def visit_exam(tour: Sightseer) -> None:
    exam = tour.window.screens["exam"]
    tour.click(tour.window.tabs["exam"])
    tour.click(exam.menu.start_button)
    tour.answer(rightly=True)
    tour.answer(rightly=False)
    tour.stop_at("exam-question")
    tour.click(exam.table.end_button)
    tour.click(tour.dialog().findChildren(QPushButton, "end")[0])
    tour.stop_at("exam-result")
    tour.click(exam.result.review_button)
    tour.stop_at("exam-review")
    tour.click(exam.table.next_button)
    tour.click(exam.result.back_button)
    tour.click(exam.menu.sprints["bring-in"])
    tour.answer(rightly=True)
    tour.click(tour.table.end_button)
    tour.stop_at("sprint-summary")
    tour.click(exam.sprints.summary.menu_button)
    tour.stop_at("exam")
