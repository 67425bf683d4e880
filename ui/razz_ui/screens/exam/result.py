"""One exam's result, skill by skill."""

from collections.abc import Callable
from typing import Self

from PySide6.QtWidgets import QLineEdit

from razz_trainer.activities.drill.words import score
from razz_trainer.activities.exam.sitting import MarkedExam
from razz_trainer.activities.exam.words import exam_title
from razz_trainer.study.course.exam import EXAM_ROUNDS, EXAM_SKILLS
from razz_trainer.text.language import _, ngettext
from razz_ui.design.boxes import STRETCH, column, frame, grid, row
from razz_ui.design.controls import Button, announce, caption, label
from razz_ui.design.key_button import ENTER, KeyButton
from razz_ui.design.page_frame import PageHeader, framed_page
from razz_ui.design.scale import Gap
from razz_ui.design.tiles import Tile
from razz_ui.printing.exam_paper import exam_document
from razz_ui.printing.paper import save_pdf
from razz_ui.shell.context import Context
from razz_ui.shell.page import ESCAPE, Page
from razz_ui.widgets.gauges import RunTrack
from razz_ui.widgets.result_parts import NextStep, ScoreBanner, result_layout

_COLUMNS = 3


class ExamResult(Page):
    def __init__(
        self,
        context: Context,
        on_review: Callable[[MarkedExam], object],
        on_leave: Callable[[], object],
    ) -> None:
        super().__init__(context)
        self._exam: MarkedExam | None = None
        self._on_review = on_review
        self._weakest = ""
        self.banner = ScoreBanner()
        self.verdict = self.banner.headline
        self._skills = [(label(wrap=True), RunTrack(EXAM_ROUNDS)) for _key in EXAM_SKILLS]
        skills = grid()
        for number, (name, track) in enumerate(self._skills):
            cell = row(name, track, margins=(Gap.LARGE, Gap.MEDIUM))
            cell.setStretch(0, 1)
            skills.addWidget(frame(cell, "inset"), *divmod(number, _COLUMNS))
            skills.setColumnStretch(number % _COLUMNS, 1)
        self.name = QLineEdit(maxLength=60)
        asking = label(_("Name on the PDF, if any"), "muted", wrap=True)
        self.name.setAccessibleName(asking.text())
        self.save_button = Button(_("Save as PDF"), self._save)
        self.main_button = KeyButton("", ENTER, self._go_on, "accent")
        self.back_button = Button(_("Back"), on_leave, "quiet")
        self.coming = NextStep(lambda: context.drill_requested.emit(self._weakest, None))
        saving = Tile(caption(_("On paper")), asking, self.name, row(self.save_button, STRETCH))
        by_skill = Tile(caption(_("By skill")), skills, STRETCH)
        content = result_layout(self.banner, column(by_skill), self.coming, saving)
        footer = self.back_button, STRETCH, self.main_button
        self.setLayout(framed_page(PageHeader(exam_title()), content, *footer))

    def show_exam(self, exam: MarkedExam) -> None:
        self._exam, report = exam, exam.report()
        self.banner.show_message("", report.verdict, report.details)
        self.banner.show_score(report.share, report.score)
        advice, self._weakest = exam.next_step()
        self.coming.show_step(advice, _("Practise it") if self._weakest else "")
        for (name, track), (title, results) in zip(self._skills, report.skills, strict=True):
            name.setText(title)
            track.show_results(results, EXAM_ROUNDS)
            track.setAccessibleName(score(sum(results), EXAM_ROUNDS))
        misses = len(exam.missed_answers())
        review = ngettext("Review {count} miss", "Review {count} misses", misses)
        self.main_button.setText(review.format(count=misses) if misses else self.save_button.text())
        self.main_button.guard()
        announce(self, f"{report.verdict}. {report.score}")

    def take_over(self, old: Self) -> None:
        self.name.setText(old.name.text())
        if old._exam:
            self.show_exam(old._exam)

    def press(self, key: str) -> None:
        if key == ESCAPE:
            self.back_button.click()
        elif key == ENTER and self.name.hasFocus():
            self.save_button.click()
        elif key == ENTER:
            self.main_button.click()
        else:
            super().press(key)

    def _go_on(self) -> None:
        if self._exam and self._exam.missed_answers():
            self._on_review(self._exam)
        else:
            self._save()

    def _save(self) -> None:
        if exam := self._exam:
            document = exam_document(exam.report(), exam.misses(), self.name.text().strip())
            save_pdf(self, document, _("razz-exam-{date}.pdf").format(date=exam.day))
