"""The pages and dialogs that the self-test's tour has no cause to see."""

from pathlib import Path

from razz_trainer.text.language import _
from razz_ui.shell.data.dialogs import DataDialogs
from razz_ui.shell.jobs.dialog import JobDialog


def visit_empty_pages(tour):
    first = tour.window.shown
    for name in "progress", "review":
        tour.window.open(name)
        tour.stop_at(f"{name}-empty")
    tour.window.open(first)


def visit_questions(tour):
    window = tour.window
    data = DataDialogs(window, window.context)

    def stop_at(name, ask):
        ask()
        dialog = tour.dialog()
        tour.stop_at(name, dialog)
        dialog.done(0)

    stop_at("reset", data.ask_reset)
    stop_at("restore", lambda: data.ask_restore(Path("razz-trainer-backup-2030-01-01.sqlite3")))
    stop_at("job", JobDialog(window, _("Checking and restoring the backup…")).open)
    window.open("play")
    stop_at("fold", window.screens["play"].table._ask_before_folding)
    window.open("review")
    window.screens["review"].hands.table.selectRow(0)
    stop_at("remove", window.screens["review"].hands._ask_removal)
    window.open("odds")
    stop_at("unsolvable", window.screens["odds"].solve_button.click)
    window.open("exam")
    tour.click(window.screens["exam"].menu.start_button)
    tour.answer(rightly=True)
    stop_at("end-exam", tour.table.end_button.click)
