"""Lets the coach work through stored hands while a page that shows its verdicts is in view."""

from typing import Any

from PySide6.QtCore import QEvent, QObject, Signal

from razz_ui.screens.page import Page
from razz_ui.worker import Worker


class Grader(Worker):
    progressed = Signal()
    finished = Signal()

    def __init__(self, page: Page, among_newest: int | None = None) -> None:
        super().__init__(page)
        self._page, self._among_newest = page, among_newest
        page.installEventFilter(self)

    def wake(self) -> None:
        if self.busy or not self._page.isVisible():
            return
        from razz_trainer.activities.hand_grades import next_grading

        if thought := next_grading(self._page.context.profile, self._among_newest):

            def take(result: Any) -> None:
                thought.keep(result)
                self.wake()
                (self.progressed if self.busy else self.finished).emit()

            self.run(thought.work, take)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide:
            self.cancel()
        return False
