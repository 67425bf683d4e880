"""The coach's verdicts: a sign for each decision of a hand, and the words on one of them."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QButtonGroup, QFrame

from razz_trainer.activities.coach.notes import VerdictNote
from razz_trainer.text.language import _
from razz_trainer.text.names import short_street_name
from razz_ui.design.boxes import STRETCH, column, grid, row
from razz_ui.design.controls import WrappingButton, label, set_tone
from razz_ui.design.scale import Gap
from razz_ui.widgets.coach_marks import TONES, VerdictSign

_CHIPS_IN_A_ROW = 4


class DecisionChip(WrappingButton):
    """A verdict's sign, and its street."""

    def __init__(self, on_click: Callable[[], object]) -> None:
        self.sign, self._street = VerdictSign(17), label(role="strong")
        face = row(STRETCH, self.sign, self._street, STRETCH, gap=Gap.HAIR, margins=Gap.SMALL)
        super().__init__(face, on_click, "decision")
        self.setCheckable(True)
        self.setAutoDefault(False)

    def show_note(self, note: VerdictNote) -> None:
        self.sign.show_mark(note.mark)
        self._street.setText(short_street_name(note.street))
        self.setAccessibleName(f"{note.decision}. {note.name}")
        self.setToolTip(self.accessibleName())


class Decisions(QFrame):
    def __init__(self, on_choose: Callable[[int], object]) -> None:
        super().__init__()
        self._on_choose = on_choose
        self.chips: list[DecisionChip] = []
        self._group = QButtonGroup(self)
        self._places = grid(gap=Gap.SMALL)
        for place in range(_CHIPS_IN_A_ROW):
            self._places.setColumnStretch(place, 1)
        self.title = label(role="small", wrap=True)
        self.setLayout(column(self.title, self._places, gap=Gap.SMALL))

    def show_verdicts(self, notes: Sequence[VerdictNote], chosen: int | None, whose: str) -> None:
        self.title.setText(whose or _("Your decisions, by street"))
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


class VerdictView(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._sign = VerdictSign(24)
        self.name = label(role="heading", wrap=True)
        self.decision = label(role="small", wrap=True)
        heading = row(self._sign, self.name)
        heading.setStretch(1, 1)
        self.setLayout(column(heading, self.decision, gap=Gap.HAIR))

    def show_verdict(self, note: VerdictNote, with_figures: bool) -> None:
        self._sign.show_mark(note.mark)
        self.name.setText(note.name)
        set_tone(self.name, TONES[note.mark])
        self.decision.setText(
            f"{note.decision}. {note.cost if with_figures else note.plain_cost}".strip()
        )


class LeakView(QFrame):
    """The kind of a mistake, and what to take from it."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "inset")
        self.name, self._lesson = label(role="strong", wrap=True), label(role="small", wrap=True)
        self.setLayout(column(self.name, self._lesson, gap=Gap.HAIR, margins=Gap.LARGE))

    def show_leak(self, note: VerdictNote) -> None:
        self.name.setText(note.leak)
        self._lesson.setText(note.lesson)
