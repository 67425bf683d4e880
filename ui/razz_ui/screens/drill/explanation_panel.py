"""Why an answer is right or wrong, beside the table."""

from PySide6.QtWidgets import QFrame

from razz_trainer.activities.drill.feedback import Feedback
from razz_trainer.study.lessons.catalog import lesson_title
from razz_trainer.text.language import _
from razz_ui.design.boxes import STRETCH, Sides, column, frame, row
from razz_ui.design.controls import Button, LinkButton, caption, label, set_tone
from razz_ui.design.scale import Gap
from razz_ui.design.sums import Sums
from razz_ui.shell.context import Context
from razz_ui.widgets.gauges import AnswerSign, ComparisonView
from razz_ui.widgets.play_values import PlayValuesView
from razz_ui.widgets.solution_dialog import solve_and_show


class ExplanationPanel(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._lesson = ""
        self._feedback: Feedback | None = None
        self._sign = AnswerSign()
        self.verdict = label(role="heading")
        self.headline = label(role="strong", wrap=True)
        self._comparison = ComparisonView()
        self._sums = Sums()
        self.values = PlayValuesView()
        self.solution_button = Button(_("See the solution"), self._show_solution, "quiet")
        self.rule = label(wrap=True)
        self.says = label(wrap=True)
        self._speech = frame(
            column(
                caption(_("The dealer says")),
                self.says,
                gap=Gap.SMALL,
                margins=Sides(left=Gap.LARGE),
            ),
            "quote",
        )
        self._mistake_title = label(role="caption", wrap=True)
        set_tone(self._mistake_title, "accent")
        self.mistake = label(wrap=True)
        self._inset = frame(
            column(self._mistake_title, self.mistake, gap=Gap.SMALL, margins=Gap.LARGE), "inset"
        )
        self.lesson_button = LinkButton(
            lambda: context.lesson_requested.emit(self._lesson), "strong", "accent"
        )
        self.setLayout(
            column(
                row(self._sign, self.verdict, STRETCH),
                *(self.headline, self._comparison, self._sums, self.values, self.solution_button),
                *(self.rule, self._inset, self._speech, self.lesson_button),
                gap=Gap.LARGE,
            )
        )

    def explain(self, feedback: Feedback) -> None:
        self._feedback = feedback
        self._sign.show_verdict(feedback.right)
        self.verdict.setText(feedback.verdict)
        set_tone(self.verdict, "good" if feedback.right else "bad")
        self.headline.setText(feedback.headline)
        self._comparison.show_rows(feedback.rows)
        self._comparison.setVisible(bool(feedback.rows))
        self._sums.show_sums(feedback.sums)
        self.values.setVisible(feedback.values is not None)
        if feedback.values:
            self.values.show_values(feedback.values)
        self.solution_button.setVisible(feedback.solution is not None)
        self.rule.setText(feedback.rule)
        self.says.setText(feedback.says)
        self._speech.setVisible(bool(feedback.says))
        self._mistake_title.setText(feedback.mistake_title.upper())
        self.mistake.setText(feedback.mistake)
        self._inset.setVisible(bool(feedback.mistake))
        self._lesson = feedback.lesson
        self.lesson_button.setVisible(bool(feedback.lesson))
        if feedback.lesson:
            name = _("Lesson: {title}").format(title=lesson_title(feedback.lesson))
            self.lesson_button.show_name(name)

    def _show_solution(self) -> None:
        if self._feedback and self._feedback.solution:
            solve_and_show(self, self._feedback.solution)
