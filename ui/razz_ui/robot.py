"""Uses the window as a person would, by mouse and keys. The self-test and the tests share it."""

import time
from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from razz_trainer.activities.paced_hand import Beat
from razz_trainer.activities.practice import STAY, PracticeTable
from razz_ui.widgets.key_button import KeyButton
from razz_ui.window import MainWindow

_PATIENCE_SECONDS = 60


class RobotError(Exception):
    pass


def expect(condition: object, what: str) -> None:
    if not condition:
        raise RobotError(f"expected {what}")


class Robot:
    def __init__(self, window: MainWindow) -> None:
        self.window = window

    @property
    def practice(self) -> PracticeTable:
        practice = self.window.play.practice
        if practice is None:
            raise RobotError("expected a practice table")
        return practice

    def wait_until(self, condition: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not condition():
            expect(time.monotonic() < deadline, what)
            QTest.qWait(1)

    def ready(self, button: QAbstractButton) -> None:
        name = button.text() or button.accessibleName()
        expect(button.isVisible() and button.isEnabled(), f"“{name}” to be on offer")
        if isinstance(button, KeyButton):
            self.wait_until(lambda: not button.is_guarded(), f"“{name}” to take input")

    def click(self, button: QAbstractButton) -> None:
        self.ready(button)
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)
        QApplication.processEvents()

    def key(self, key: Qt.Key | str) -> None:
        target = self.window.focusWidget() or self.window
        if isinstance(key, str):
            # QTest's own way with text knows only ASCII.
            for kind in QEvent.Type.KeyPress, QEvent.Type.KeyRelease:
                event = QKeyEvent(kind, ord(key.upper()), Qt.KeyboardModifier.NoModifier, key)
                QApplication.sendEvent(target, event)
        else:
            QTest.keyClick(target, key)
        QApplication.processEvents()

    def answer(self, *, rightly: bool) -> None:
        """Click an answer to the drill question on the table."""
        run, table = self.window.drill.run, self.window.drill.table
        if run is None:
            raise RobotError("expected a drill")
        snapshot = run.snapshot()
        seats = list(run.question.answer)
        if not rightly:
            others = [
                n for n, s in enumerate(snapshot.scene.seats) if s.pickable and n not in seats
            ]
            seats = others[:1] or seats[:1]
        for seat in seats:
            self.click(table.view.seat_button(seat))
        if snapshot.several:
            self.click(table.next_button)
        feedback = run.snapshot().feedback
        expect(feedback and feedback.right == rightly, "the answer to be graded")
        expect(table.explanation.isVisible(), "an explanation")

    def wait_for_turn(self) -> Beat:
        """Until the user is to act, or the hand is over."""
        self.wait_until(lambda: self.practice.beat in (Beat.USER, Beat.OVER), "the hand to go on")
        return self.practice.beat

    def call_down(self) -> None:
        while self.wait_for_turn() is Beat.USER:
            self.click(self.window.play.table.buttons.betting[STAY])
