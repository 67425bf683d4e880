"""A run's questions, asked and explained on the table."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QFrame

from razz_trainer.activities.drill_run import DrillRun, DrillSnapshot, Feedback
from razz_trainer.text.language import _
from razz_ui.context import Context
from razz_ui.screens.page import ESCAPE, Page
from razz_ui.table.view import TableView
from razz_ui.widgets.boxes import STRETCH, column, frame, row, scrolling
from razz_ui.widgets.controls import Button, announce, caption, label, set_tone, show_text
from razz_ui.widgets.gauges import Comparison, RunTrack, Verdict
from razz_ui.widgets.key_button import ENTER, KeyButton


class Explanation(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._sign = Verdict()
        self.verdict = label(role="heading")
        self.headline = label(role="strong", wrap=True)
        self._comparison = Comparison()
        self.rule = label(wrap=True)
        self._mistake_title = label(role="caption", wrap=True)
        set_tone(self._mistake_title, "accent")
        self.mistake = label(wrap=True)
        self._inset = frame(column(self._mistake_title, self.mistake, gap=5, margins=12), "inset")
        parts = self.headline, self._comparison, self.rule, self._inset
        self.setLayout(column(row(self._sign, self.verdict, STRETCH), *parts, gap=10))

    def explain(self, feedback: Feedback) -> None:
        self._sign.show_verdict(feedback.right)
        self.verdict.setText(feedback.verdict)
        set_tone(self.verdict, "good" if feedback.right else "bad")
        self.headline.setText(feedback.headline)
        self._comparison.show_rows(feedback.rows)
        self.rule.setText(feedback.rule)
        self._mistake_title.setText(feedback.mistake_title.upper())
        self.mistake.setText(feedback.mistake)
        self._inset.setVisible(bool(feedback.mistake))


class DrillTable(Page):
    def __init__(self, context: Context, on_end: Callable[[DrillRun], object]) -> None:
        super().__init__(context)
        self._run: DrillRun | None = None
        self._on_end = on_end
        self._spoken = ""
        self.prompt = label(role="prompt", wrap=True, centre=True)
        self._situation = label(role="small", centre=True)
        self.view = TableView()
        self.view.seat_clicked.connect(self._pick)
        self._track = RunTrack()
        self.progress = label(role="small")
        self.next_button = KeyButton(_("Next"), ENTER, self._go_on, "accent")
        self.end_button = Button(_("End the run"), self._end, "quiet")
        self._title = label(role="heading", wrap=True)
        self._hint = label(role="muted", wrap=True)
        self._waiting = frame(column(caption(_("Drill")), self._title, self._hint))
        self.explanation = Explanation()

        footer = row(column(self._track, self.progress, gap=3), self.next_button, gap=24)
        footer.setStretch(0, 1)
        main = column(
            column(self.prompt, self._situation, gap=0, margins=(16, 10, 16, 0)),
            self.view,
            column(footer, margins=(24, 4, 24, 14)),
            gap=0,
        )
        main.setStretch(1, 1)
        told = scrolling(column(self._waiting, self.explanation, STRETCH, margins=(18, 18, 18, 0)))
        side = frame(column(told, column(self.end_button, margins=(18, 0, 18, 16))), "side")
        self.setLayout(row(main, side, gap=0))

    def drive(self, run: DrillRun) -> None:
        self._run = run

    def refresh(self) -> None:
        if self._run is None:
            return
        snapshot = self._run.snapshot()
        if snapshot.summary:
            self._on_end(self._run)
            return
        self.view.set_four_colour(self.context.settings.four_colour)
        self.view.set_pace(self.context.pace)
        # A question is never dealt card by card: a fluent user would have to wait for it.
        self.view.show_scene(snapshot.scene, animate=snapshot.feedback is not None)
        self._show(snapshot)

    def _show(self, snapshot: DrillSnapshot) -> None:
        feedback = snapshot.feedback
        self.prompt.setText(snapshot.prompt)
        self._situation.setText(snapshot.context)
        self._track.show_results(snapshot.results, snapshot.length)
        self.progress.setText(snapshot.progress)
        self._title.setText(snapshot.title)
        show_text(self._hint, snapshot.hint)
        ready = feedback is not None or snapshot.can_confirm
        if self.next_button.hasFocus() and not ready:
            self.setFocus()
        self.next_button.setEnabled(ready)
        self.next_button.setText(_("Answer") if snapshot.several and not feedback else _("Next"))
        self._waiting.setVisible(feedback is None)
        self.explanation.setVisible(feedback is not None)
        spoken = f"{snapshot.progress}. {snapshot.prompt}"
        if feedback:
            self.explanation.explain(feedback)
            spoken = f"{feedback.verdict}. {feedback.headline} {feedback.mistake}"
        if spoken != self._spoken:
            self._spoken = spoken
            announce(self, spoken)

    def press(self, key: str) -> None:
        self.view.finish_animation()
        if key == ENTER:
            self.next_button.click()
        elif key == ESCAPE:
            self._end()
        elif key.isdecimal():
            self._pick(int(key) - 1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.view.keyPressEvent(event)
        else:
            event.ignore()

    def showEvent(self, event: QShowEvent) -> None:
        if self._run:
            self._run.resume()
        super().showEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        if self._run:
            self._run.pause()
        super().hideEvent(event)

    def _pick(self, seat: int) -> None:
        if self._run:
            self._run.pick(seat)
            self.refresh()

    def _go_on(self) -> None:
        if self._run is None:
            return
        if self._run.snapshot().feedback:
            self._run.next()
        else:
            self._run.confirm()
            # The button now means Next, and a double click would skip the explanation.
            self.next_button.guard()
        self.refresh()

    def _end(self) -> None:
        if self._run:
            self._run.finish()
            self.refresh()
