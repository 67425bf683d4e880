"""Lets the coach work through stored hands while a page that shows its verdicts is in view."""

from typing import Any

from PySide6.QtCore import QEvent, QObject, QTimer, Signal

from razz_ui.shell.page import Page
from razz_ui.shell.worker import Worker

_REST_MS = 300


class Grader(Worker):
    progressed = Signal()
    finished = Signal()

    def __init__(self, page: Page, among_newest: int | None = None) -> None:
        super().__init__(page)
        self._page, self._among_newest = page, among_newest
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rest.timeout.connect(self._work)
        page.installEventFilter(self)

    @property
    def busy(self) -> bool:
        return super().busy or self._rest.isActive()

    def wake(self) -> None:
        """After a rest, in which the page is painted."""
        if not self.busy:
            self._rest.start()

    def _work(self) -> None:
        if not self._page.isVisible():
            return
        from razz_trainer.activities.review.hand_grades import next_grading

        if thought := next_grading(self._page.context.profile, self._among_newest):

            def take(result: Any) -> None:
                thought.keep(result)
                self._work()
                (self.progressed if self.busy else self.finished).emit()

            self.run(thought.work, take)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide:
            self.cancel()
        return False
