"""The choice between the exam and a sprint, with earlier results."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame

from razz_trainer.activities.exam.sitting import (
    MarkedExam,
    exam_terms,
    marked_exams,
    sprint_names,
    sprint_records,
)
from razz_trainer.activities.exam.words import exam_title
from razz_trainer.text.language import _
from razz_ui.design.boxes import STRETCH, centred_page, column, frame, row
from razz_ui.design.controls import WrappingButton, caption, label, set_tone
from razz_ui.design.key_button import ENTER, KeyButton
from razz_ui.design.scale import Gap
from razz_ui.design.tiles import Tile
from razz_ui.shell.context import Context
from razz_ui.shell.page import Page

_EXAMS_LISTED = 4


class _ScoreButton(WrappingButton):
    """A past exam or a sprint, with its score on the right."""

    def __init__(self, on_click: Callable[[], object]) -> None:
        self._name, self.figure = label(role="strong", wrap=True), label(role="strong")
        content = row(self._name, self.figure, margins=Gap.LARGE)
        content.setStretch(0, 1)
        super().__init__(content, on_click, "option")

    def show_entry(self, name: str, figure: str, tone: str) -> None:
        self._name.setText(name)
        self.figure.setText(figure)
        set_tone(self.figure, tone)
        self.setAccessibleName(f"{name} {figure}".strip())


class ExamMenu(Page):
    def __init__(
        self,
        context: Context,
        on_sit: Callable[[], object],
        on_result: Callable[[MarkedExam], object],
        on_sprint: Callable[[str], object],
    ) -> None:
        super().__init__(context)
        self._exams: list[MarkedExam] = []
        self.start_button = KeyButton(_("Start the exam"), ENTER, on_sit, "accent")
        self.results = [
            _ScoreButton(partial(lambda place: on_result(self._exams[place]), place))
            for place in range(_EXAMS_LISTED)
        ]
        self._no_results = label(_("Your results will be listed here."), "muted", wrap=True)
        self.sprints = {kind: _ScoreButton(partial(on_sprint, kind)) for kind in sprint_names()}
        tiles = row(gap=Gap.WIDE)
        tiles.addWidget(self._exam_tile(), 1)
        tiles.addWidget(self._sprint_tile(), 1)
        self.setLayout(
            centred_page(column(label(_("Test yourself"), "title"), tiles, gap=Gap.LARGE))
        )

    def _exam_tile(self) -> Tile:
        about = _(
            "Lows, betting and dealing, against the clock. You get no feedback until the end, "
            "and then a review of each miss. The result saves as a PDF."
        )
        terms = row()
        for term in exam_terms():
            text = label(term, "strong", wrap=True, centre=True)
            terms.addWidget(frame(column(text, margins=Gap.LARGE), "inset"), 1)
        past = column(
            caption(_("Your latest exams")), self._no_results, *self.results, gap=Gap.SMALL
        )
        return _tile(
            exam_title(), about, frame(column(terms, self.start_button, past, gap=Gap.LARGE))
        )

    def _sprint_tile(self) -> Tile:
        about = _(
            "How many can you get right in a minute? A miss is explained while the clock waits, "
            "and the third miss ends the sprint."
        )
        return _tile(_("Sprints"), about, frame(column(*self.sprints.values(), gap=Gap.SMALL)))

    def refresh(self) -> None:
        self._exams = marked_exams(self.context.data.learner, _EXAMS_LISTED)
        self._no_results.setVisible(not self._exams)
        for place, entry in enumerate(self.results):
            entry.setVisible(place < len(self._exams))
        for entry, report in zip(self.results, map(MarkedExam.report, self._exams), strict=False):
            tone = "good" if report.passed else ""
            entry.show_entry(f"{report.day} · {report.verdict}", report.score, tone)
        for kind, (name, best) in sprint_records(self.context.data.learner).items():
            self.sprints[kind].show_entry(name, best, "accent")

    def press(self, key: str) -> None:
        if key == ENTER:
            self.start_button.click()


def _tile(title: str, about: str, body: QFrame) -> Tile:
    words = column(label(title, "heading"), label(about, "muted", wrap=True), gap=Gap.SMALL)
    return Tile(words, body, STRETCH, gap=Gap.LARGE)
