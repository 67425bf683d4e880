"""The lessons, on the tour."""

from razz_trainer.drills.core.ask import Form
from razz_ui.selftest.sightseer import Sightseer


def visit_lesson(tour: Sightseer, key: str) -> None:
    learn = tour.window.screens["learn"]
    tour.click(tour.window.tabs["learn"])
    tour.stop_at("learn")
    tour.click(learn.menu.lessons[key])
    run, table = learn.run, learn.table
    assert run
    while not run.over:
        tour.stop_at("lesson-task" if run.waiting else "lesson-step")
        if asked := run.answering:
            ask = asked.ask
            guess = (0,) if ask.form is Form.MOMENT else tuple(range(max(ask.count, 1)))
            tour.give(table.pane, table.next_button, asked, guess)
            tour.stop_at("lesson-answer")
        tour.click(table.next_button)
    tour.stop_at("lesson-end")
    tour.click(learn.end.leave_button)
