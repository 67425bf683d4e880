"""The coach's advice on a decision, and its verdicts on a hand, for a narrow panel."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QButtonGroup, QFrame

from razz_trainer.activities.coach.notes import AdviceNote, VerdictNote
from razz_trainer.rules.stakes import MOST_SEATS
from razz_trainer.text.language import _
from razz_ui.design.boxes import STRETCH, column, frame, grid, row
from razz_ui.design.controls import (
    Button,
    Choices,
    WrappingButton,
    caption,
    label,
    set_tone,
    show_text,
)
from razz_ui.design.scale import Gap
from razz_ui.widgets.coach_marks import TONES, EquityBar, VerdictSign
from razz_ui.widgets.play_values import PlayValuesView
from razz_ui.widgets.range_grid import RangeGrid
from razz_ui.widgets.solution_dialog import show_solution

_CHIPS_IN_A_ROW = 5


class AdviceView(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._note: AdviceNote | None = None
        self.play = label(role="heading", wrap=True)
        self.close_plays = label(role="small", wrap=True)
        set_tone(self.close_plays, "accent")
        self.values = PlayValuesView()
        self.why = label(wrap=True)
        self.gist = label(role="small", wrap=True)
        self.solution_button = Button(_("See the solution"), self._show_solution, "quiet")
        self._solved = frame(column(self.gist, self.solution_button, margins=Gap.LARGE), "inset")
        self.bar = EquityBar()
        self.figures = label(role="small", wrap=True)
        seats = {seat: str(seat + 1) for seat in range(MOST_SEATS)}
        self.seats = Choices(_("Likely hands of seat"), seats, self._show_seat)
        for button in self.seats.buttons.values():
            button.setProperty("size_class", "tight")
        self.holding = label(wrap=True)
        self.grid = RangeGrid(editable=False)
        key = label(_("The brighter a pair of down cards, the likelier."), "small", wrap=True)
        self.setLayout(
            column(
                column(caption(_("The solver's play")), self.play, self.close_plays, gap=Gap.HAIR),
                self.values,
                self.why,
                self._solved,
                column(self.bar, self.figures, gap=Gap.SMALL),
                column(caption(_("Likely hands")), self.seats, self.holding, self.grid, key),
                gap=Gap.LARGE,
            )
        )

    def show_advice(self, note: AdviceNote) -> None:
        if note == self._note:
            return
        self._note = note
        self.gist.setText(note.gist)
        self._solved.setVisible(note.solution is not None)
        self.play.setText(note.play)
        show_text(self.close_plays, note.close)
        self.values.show_values(note.values)
        self.why.setText(note.why)
        self.bar.show_shares(note.equity, note.prices)
        self.figures.setText(f"{note.equity_line} {note.price_line}")
        live = [each.seat for each in note.opponents]
        for seat, button in self.seats.buttons.items():
            button.setVisible(seat in live)
        self.seats.setVisible(len(live) > 1)
        self.seats.select(note.rival)
        self._show_seat(note.rival)

    def _show_solution(self) -> None:
        if self._note and self._note.solution:
            show_solution(self, self._note.solution())

    def _show_seat(self, seat: int) -> None:
        for each in self._note.opponents if self._note else ():
            if each.seat == seat:
                self.holding.setText(each.sentence)
                self.grid.show_range(each.range)


class DecisionChip(WrappingButton):
    """A verdict's sign, and the number of its street."""

    def __init__(self, on_click: Callable[[], object]) -> None:
        self.sign, self._street = VerdictSign(17), label(role="strong")
        face = row(STRETCH, self.sign, self._street, STRETCH, gap=Gap.HAIR, margins=Gap.SMALL)
        super().__init__(face, on_click, "decision")
        self.setCheckable(True)
        self.setAutoDefault(False)

    def show_note(self, note: VerdictNote) -> None:
        self.sign.show_mark(note.mark)
        self._street.setText(str(note.street))
        self.setAccessibleName(f"{note.decision}. {note.name}")
        self.setToolTip(note.decision)


class VerdictsView(QFrame):
    def __init__(self, on_choose: Callable[[int], object]) -> None:
        super().__init__()
        self._on_choose = on_choose
        self.chips: list[DecisionChip] = []
        self._group = QButtonGroup(self)
        self._places = grid(gap=Gap.SMALL)
        for place in range(_CHIPS_IN_A_ROW):
            self._places.setColumnStretch(place, 1)
        self._sign = VerdictSign(24)
        self.verdict = label(role="heading", wrap=True)
        self.decision = label(role="small", wrap=True)
        self.leak = label(role="caption", wrap=True)
        set_tone(self.leak, "accent")
        self._lesson = label(wrap=True)
        self._inset = frame(
            column(self.leak, self._lesson, gap=Gap.SMALL, margins=Gap.LARGE), "inset"
        )
        heading = row(self._sign, self.verdict)
        heading.setStretch(1, 1)
        self._chosen = frame(column(heading, self.decision, gap=Gap.SMALL))
        self.setLayout(
            column(
                column(caption(_("Your decisions, by street")), self._places),
                self._chosen,
                self._inset,
                gap=Gap.LARGE,
            )
        )

    def show_verdicts(self, notes: Sequence[VerdictNote], chosen: int | None) -> None:
        for number in range(len(self.chips), len(notes)):
            self.chips.append(DecisionChip(partial(self._on_choose, number)))
            self._group.addButton(self.chips[-1])
            self._places.addWidget(self.chips[-1], *divmod(number, _CHIPS_IN_A_ROW))
            if number:
                self.setTabOrder(*self.chips[-2:])
        for number, chip in enumerate(self.chips):
            chip.setVisible(number < len(notes))
        for chip, each in zip(self.chips, notes, strict=False):
            chip.show_note(each)
        # An exclusive group would not let go of its last choice.
        self._group.setExclusive(False)
        for number, chip in enumerate(self.chips):
            chip.setChecked(number == chosen)
        self._group.setExclusive(True)
        self._chosen.setVisible(chosen is not None)
        self._inset.setVisible(chosen is not None and bool(notes[chosen].leak))
        if chosen is not None:
            self._show_verdict(notes[chosen])

    def _show_verdict(self, note: VerdictNote) -> None:
        self._sign.show_mark(note.mark)
        self.verdict.setText(note.name)
        set_tone(self.verdict, TONES[note.mark])
        self.decision.setText(f"{note.decision}. {note.cost}".strip())
        self.leak.setText(note.leak.upper())
        self._lesson.setText(note.lesson)
