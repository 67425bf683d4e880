"""Grade stored hands in the background while a page that shows the grades is visible."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QTimer, Signal

from razz_trainer.activities.jobs import Job
from razz_ui.shell.jobs.runner import BACKGROUND, FOREGROUND, JobRunner
from razz_ui.shell.page import Page

_REST_MS = 300


class Grader(JobRunner):
    """Runs grading jobs in turn. It pauses while another job writes, to avoid waiting for locks."""

    progressed = Signal()
    finished = Signal()

    def __init__(self, page: Page, next_job: Callable[[], Job[None] | None]) -> None:
        super().__init__(page, BACKGROUND)
        self._page, self._next_job = page, next_job
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rest.timeout.connect(self._work)
        page.installEventFilter(self)
        FOREGROUND.writing_began.connect(self._stand_back)

    @property
    def busy(self) -> bool:
        return super().busy or self._rest.isActive()

    def wake(self) -> None:
        """Start grading after a short delay, which lets the page be painted first."""
        if not self.busy:
            self._rest.start()

    def _stand_back(self) -> None:
        if self.busy:
            self.drop()
            self.wake()

    def _work(self) -> None:
        if not self._page.isVisible():
            return
        if FOREGROUND.is_writing:
            self.wake()
        elif job := self._next_job():
            self.run(job, self._go_on)

    def _go_on(self, _nothing: None) -> None:
        self._work()
        (self.progressed if self.busy else self.finished).emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide:
            self.drop()
        return False
