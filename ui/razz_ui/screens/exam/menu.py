"""The choice between the exam and a sprint, with earlier results."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from razz_trainer.activities.exam.sitting import (
    MarkedExam,
    exam_terms,
    marked_exams,
    sprint_names,
    sprint_records,
)
from razz_trainer.activities.exam.sprint_emblems import sprint_emblem
from razz_trainer.activities.exam.words import exam_title
from razz_trainer.activities.thumb import Thumb
from razz_trainer.text.language import _
from razz_ui.design import palette
from razz_ui.design.boxes import STRETCH, column, row
from razz_ui.design.controls import WrappingButton, label, set_tone
from razz_ui.design.icons import Icon
from razz_ui.design.key_button import ENTER, KeyButton
from razz_ui.design.page_frame import PageHeader, framed_page
from razz_ui.design.scale import Gap
from razz_ui.shell.context import Context
from razz_ui.shell.page import Page
from razz_ui.widgets.card_fan import CardFan
from razz_ui.widgets.felt_patch import FeltBanner
from razz_ui.widgets.thumb_card import CardGrid, ThumbCard

_EXAMS_LISTED = 4


class _ResultButton(WrappingButton):
    def __init__(self, on_click: Callable[[], object]) -> None:
        self._sign = Icon("exam", side=26)
        self._score, self._note = label(role="strong", wrap=True), label(role="small", wrap=True)
        content = row(self._sign, column(self._score, self._note, gap=Gap.NONE), margins=Gap.LARGE)
        super().__init__(content, on_click, "thumb")

    def show_exam(self, exam: MarkedExam) -> None:
        report = exam.report()
        self._sign.show_icon("exam", palette.GOOD if report.passed else palette.FAINT)
        self._score.setText(f"{report.score} · {report.verdict}")
        set_tone(self._score, "good" if report.passed else "")
        self._note.setText(report.day)
        self.setAccessibleName(f"{report.day} · {report.verdict} {report.score}")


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
            _ResultButton(partial(lambda place: on_result(self._exams[place]), place))
            for place in range(_EXAMS_LISTED)
        ]
        self._no_results = label(_("Your results will be listed here."), "muted", wrap=True)
        self.sprints = {kind: ThumbCard(partial(on_sprint, kind)) for kind in sprint_names()}
        about_sprints = _(
            "How many can you get right in a minute? A miss is explained while the clock waits, "
            "and the third miss ends the sprint."
        )
        content = column(
            self._banner(),
            _section(_("Your latest exams"), self._no_results, CardGrid(self.results, 236)),
            _section(
                _("Sprints"),
                label(about_sprints, "muted", wrap=True),
                CardGrid(list(self.sprints.values()), spread=True),
            ),
            gap=Gap.WIDE,
        )
        content.setStretch(0, 1)
        header = PageHeader(_("Test yourself"))
        self.setLayout(framed_page(header, content, STRETCH, self.start_button))

    def _banner(self) -> FeltBanner:
        self._fan = CardFan("7s5h4c3d2s", 130, bare=True)
        about = _(
            "Lows, betting and dealing, against the clock. You get no feedback until the end, "
            "and then a review of each miss. The result saves as a PDF."
        )
        banner = FeltBanner(self._fan)
        banner.show_message(" · ".join(exam_terms()), exam_title(), about)
        return banner

    def refresh(self) -> None:
        four_colour = self.context.settings.four_colour
        self._fan.set_four_colour(four_colour)
        self._exams = marked_exams(self.context.data.learner, _EXAMS_LISTED)
        self._no_results.setVisible(not self._exams)
        for place, entry in enumerate(self.results):
            entry.setVisible(place < len(self._exams))
        for entry, exam in zip(self.results, self._exams, strict=False):
            entry.show_exam(exam)
        for kind, (name, best) in sprint_records(self.context.data.learner).items():
            card = self.sprints[kind]
            card.show_thumb(
                Thumb(name, sprint_emblem(kind), best or _("No record yet")), four_colour
            )
            card.ring.hide()  # a sprint has a record, and no mastery

    def press(self, key: str) -> None:
        if key == ENTER:
            self.start_button.click()
        super().press(key)


def _section(title: str, note: QWidget, cards: CardGrid) -> QLayout:
    return column(column(label(title, "heading"), note, gap=Gap.HAIR), cards)
