"""A lesson's steps, on the table and in the panel beside it."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from razz_trainer.activities.drill.answering import Answering, QuestionView
from razz_trainer.activities.learn.lesson_run import LessonRun, LessonSnapshot
from razz_trainer.text.language import _
from razz_trainer.text.narration import Style
from razz_ui.design.boxes import STRETCH, Sides, column, frame, row, scrolling
from razz_ui.design.controls import Button, announce, label, show_text
from razz_ui.design.icons import icon_button
from razz_ui.design.key_button import ENTER, KeyButton
from razz_ui.design.scale import Gap
from razz_ui.screens.drill.briefing_panel import Invitation, reach_by_keys
from razz_ui.screens.drill.explanation_panel import ExplanationPanel
from razz_ui.screens.drill.question_pane import QuestionPane
from razz_ui.screens.learn.marks import StepTrack
from razz_ui.shell.context import Context
from razz_ui.shell.page import ESCAPE, Page


class LessonPage(Page):
    def __init__(
        self,
        context: Context,
        on_end: Callable[[LessonRun], object],
        on_leave: Callable[[], object],
        leave_label: str,
    ) -> None:
        super().__init__(context)
        self.run: LessonRun | None = None
        self._on_end, self._on_leave = on_end, on_leave
        self._spoken = ""
        self.pane = QuestionPane(context, self._act)
        self._track = StepTrack()
        self.progress = label(role="small")
        self.back_button = icon_button("left", _("A step back"), self._back, "turn")
        self.back_button.setToolTip(_("A step back: ← or Page Up"))
        self.next_button = KeyButton(_("Next"), ENTER, self._go_on, "accent")
        status = row(
            self.back_button, column(self._track, self.progress, gap=Gap.SMALL), gap=Gap.LARGE
        )
        status.setStretch(1, 1)
        self.pane.status.addLayout(status)
        self.pane.footer.addWidget(self.next_button)

        self._number, self.title = label(role="caption"), label(role="heading", wrap=True)
        self.text = label(role="prose", wrap=True)
        self._log = label(role="small", wrap=True)
        self._invitation = Invitation()
        self.explanation = ExplanationPanel(context)
        self._setting = label(role="small", wrap=True)
        parts = self.text, self._invitation, self._log, self.explanation, self._setting
        self._text_area = scrolling(
            column(*parts, STRETCH, gap=Gap.LARGE, margins=Sides(right=Gap.SMALL))
        )
        reach_by_keys(self._text_area, _("The lesson's text"))
        self.leave_button = Button(leave_label, on_leave, "quiet")
        heading = column(self._number, self.title, gap=Gap.HAIR)
        side = column(heading, self._text_area, self.leave_button, gap=Gap.LARGE, margins=Gap.WIDE)
        layout = row(self.pane, frame(side, "side"), gap=Gap.NONE)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def drive(self, run: LessonRun) -> None:
        self.run = run
        if self.isVisible():
            self.refresh()

    def refresh(self) -> None:
        if self.run is None:
            return
        if self.run.over:
            self._on_end(self.run)
            return
        snapshot = self.run.snapshot()
        shown = snapshot.shown
        if isinstance(shown, QuestionView):
            self.pane.show_view(shown)
        else:
            self.pane.show_table(shown.title, shown.situation, shown.scene)
        asked = shown if isinstance(shown, QuestionView) and not shown.answered else None
        self._show_footer(snapshot, asked, self.run.may_go_on)
        self._show_side(snapshot, asked)

    def _show_footer(
        self, snapshot: LessonSnapshot, asked: QuestionView | None, may_go_on: bool
    ) -> None:
        self._track.show_place(snapshot.place, snapshot.length)
        self.progress.setText(snapshot.progress)
        confirms = asked is not None and asked.can_confirm
        for button, ready in (
            (self.back_button, snapshot.place > 0),
            (self.next_button, confirms or may_go_on),
        ):
            if button.hasFocus() and not ready:
                self.take_focus()
            button.setEnabled(ready)
        if asked and may_go_on and not confirms:
            self.next_button.setText(_("Skip"))
        else:
            self.next_button.setText(_("Answer") if asked and not asked.form.at_once else _("Next"))

    def _show_side(self, snapshot: LessonSnapshot, asked: QuestionView | None) -> None:
        feedback = snapshot.feedback
        self._number.setText(snapshot.number.upper())
        self.title.setText(snapshot.title)
        show_text(self.text, "" if feedback else snapshot.text)
        show_text(self._setting, snapshot.text if feedback else "")
        self._invitation.hint.setText(asked.hint if asked else "")
        self._invitation.setVisible(asked is not None)
        log = (
            line.text.upper() if line.style is Style.HEADING else line.text for line in snapshot.log
        )
        show_text(self._log, "\n".join(log))
        self.explanation.setVisible(feedback is not None)
        spoken = f"{snapshot.progress}. {snapshot.text} {self.pane.prompt.text()}"
        if feedback and isinstance(snapshot.shown, QuestionView):
            self.explanation.explain(feedback, snapshot.shown.picks)
            spoken = f"{feedback.verdict}. {feedback.headline} {feedback.mistake}"
        if spoken != self._spoken:
            self._spoken = spoken
            self._text_area.verticalScrollBar().setValue(0)
            announce(self, spoken)

    def press(self, key: str) -> None:
        if key == ENTER:
            self.pane.view.finish_animation()
            self.next_button.click()
        elif key == ESCAPE:
            self._on_leave()
        elif key == "Left":
            self._back()
        elif key == "Right":
            self._forward()
        else:
            self.pane.press(key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Turn the page on Page Up and Page Down, which work even in the answer field."""
        if event.key() == Qt.Key.Key_PageUp:
            self._back()
        elif event.key() == Qt.Key.Key_PageDown:
            self._forward()
        else:
            event.ignore()

    def take_focus(self) -> None:
        super().take_focus()
        self.pane.take_focus()

    def _act(self, action: Callable[[Answering], object]) -> None:
        if self.run:
            self.run.act(action)
            self.refresh()

    def _go_on(self) -> None:
        run = self.run
        if run and run.waiting and run.answering and run.answering.view().can_confirm:
            self.pane.go_on()
            # A double click would otherwise skip the explanation.
            self.next_button.guard()
        else:
            self._forward()

    def _forward(self) -> None:
        if self.run:
            self.run.forward()
            self.refresh()

    def _back(self) -> None:
        if self.run:
            self.run.back()
            self.refresh()
