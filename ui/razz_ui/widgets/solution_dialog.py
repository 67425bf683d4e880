"""The solution view in a dialog: of the coach's or a drill's turn, or of a spot from Odds."""

from concurrent.futures import CancelledError
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFrame, QLineEdit, QWidget

from razz_trainer.activities.coach.solution_sheet import (
    SolutionSheet,
    cap_choices,
    field_names,
    form_entries,
    solving_job,
)
from razz_trainer.activities.forms import FormError
from razz_trainer.activities.jobs import Job
from razz_trainer.odds.spot import Spot
from razz_trainer.text.advice.solution import player_name
from razz_trainer.text.language import _, pgettext
from razz_ui.design import theme
from razz_ui.design.boxes import STRETCH, Sides, column, grid, row, scale_gaps, scrolling
from razz_ui.design.controls import Button, drop_down, label, select, set_tone, show_text
from razz_ui.design.scale import Gap
from razz_ui.shell.jobs.dialog import JobDialog
from razz_ui.shell.jobs.runner import BACKGROUND
from razz_ui.widgets.solution_view import SolutionView


class SolutionDialog(QDialog):
    def __init__(self, parent: QWidget, *above: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(_("The solution"))
        self.view = SolutionView()
        self.close_button = Button(_("Close"), self.accept)
        body = scrolling(column(self.view, margins=Sides(right=Gap.SMALL)))
        self.setLayout(
            column(
                *above,
                body,
                row(STRETCH, self.close_button),
                gap=Gap.LARGE,
                margins=(Gap.WIDE, Gap.LARGE),
            )
        )
        room = parent.window().size()
        scale_gaps(self, scale := theme.scale_for(room))
        self.resize(
            min(round(960 * scale), room.width() - 40), min(round(690 * scale), room.height() - 20)
        )


def show_solution(parent: QWidget, sheet: SolutionSheet) -> None:
    dialog = SolutionDialog(parent)
    dialog.view.show_sheet(sheet)
    dialog.open()


def solve_and_show(parent: QWidget, job: Job[SolutionSheet]) -> None:
    # The first worker may be making a drill's next question, which can take seconds.
    progress = JobDialog(parent, _("Solving…"), BACKGROUND)
    progress.run(job, partial(show_solution, parent), {CancelledError: lambda _error: None})


class SolveForm(QFrame):
    """Asks for what a solution needs beyond the cards: the amounts, the cap and who acts first."""

    def __init__(self, entries: dict[str, str]) -> None:
        super().__init__()
        names = field_names(entries)
        choices = {
            "cap": {cap: cap for cap in cap_choices()},
            "first": {str(player): player_name(player) for player in (0, 1)},
        }
        self.lines = {key: QLineEdit(text) for key, text in entries.items() if key not in choices}
        self.lines["stack"].setPlaceholderText(pgettext("stack", "deep"))
        self.boxes = {key: drop_down(names[key], each) for key, each in choices.items()}
        for key, box in self.boxes.items():
            select(box, entries[key])
        self.button = Button(_("Solve"), lambda: None, tone="accent")
        self.problem = label(wrap=True)
        set_tone(self.problem, "bad")
        fields = {names[key]: field for key, field in (self.lines | self.boxes).items()}
        layout = grid()
        for place, (name, field) in enumerate(fields.items()):
            field.setAccessibleName(name)
            layout.addWidget(
                label(name.upper(), "caption", wrap=True), 0, place, Qt.AlignmentFlag.AlignBottom
            )
            layout.addWidget(field, 1, place)
            layout.setColumnStretch(place, 1)
        layout.addWidget(self.button, 1, len(fields))
        self.setLayout(column(layout, self.problem))

    def entries(self) -> dict[str, str]:
        typed = {key: line.text() for key, line in self.lines.items()}
        return typed | {key: box.currentData() for key, box in self.boxes.items()}


class SolveDialog(SolutionDialog):
    def __init__(self, parent: QWidget, spot: Spot, entries: dict[str, str]) -> None:
        """Build the dialog.

        `entries` is updated in place, so that the next one can start from it.
        """
        self.form = SolveForm(form_entries(spot, entries))
        super().__init__(parent, self.form)
        self._spot, self._entries = spot, entries
        self.form.button.clicked.connect(self.solve)
        # Enter in a field solves, whichever button had the focus before.
        self.close_button.setAutoDefault(False)
        self.form.button.setDefault(True)
        for box in self.form.boxes.values():
            box.activated.connect(self.solve)
        for line in self.form.lines.values():
            line.textEdited.connect(lambda: self._show_nothing(_("Press Solve."), "muted"))

    def solve(self) -> None:
        entries = self.form.entries()
        self._entries |= entries
        try:
            job = solving_job(self._spot, entries)
        except FormError as error:
            self._show_nothing(str(error), "bad")
        else:
            self._show_nothing("", "")
            JobDialog(self, _("Solving…")).run(job, self._show, {CancelledError: self._give_up})

    def _show(self, sheet: SolutionSheet) -> None:
        self.view.show()
        self.view.show_sheet(sheet)

    def _give_up(self, _error: CancelledError) -> None:
        self._show_nothing(_("Solving was cancelled."), "muted")

    def _show_nothing(self, why: str, tone: str) -> None:
        """Hide the solution, which does not match the form's entries, and show `why`."""
        self.view.hide()
        set_tone(self.form.problem, tone)
        show_text(self.form.problem, why)
