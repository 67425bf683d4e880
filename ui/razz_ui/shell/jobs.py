"""Run long work in another thread, behind a dialog that shows its progress and can cancel it."""

from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from threading import Event
from typing import Generic, TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from razz_trainer.text.language import _
from razz_ui.design.boxes import STRETCH, column, row
from razz_ui.design.controls import Button, label

Result = TypeVar("Result")
# Work that ends this soon needs no dialog.
QUIET_SECONDS = 0.2
_POLL_MS = 50
_STEPS = 1000


class JobDialog(QDialog, Generic[Result]):
    """A cancelled job ends in `CancelledError`, raised from its next report."""

    def __init__(
        self, parent: QWidget, heading: str, on_end: Callable[[Future[Result]], object]
    ) -> None:
        super().__init__(parent)
        self._on_end = on_end
        self._share, self._cancelled = 0.0, Event()
        self.destroyed.connect(self._cancelled.set)
        self.setWindowTitle("Razz Trainer")
        self.bar = QProgressBar(maximum=_STEPS, textVisible=False)
        self.bar.setAccessibleName(heading)
        self.cancel_button = Button(_("Cancel"), self.reject)
        self.cancel_button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        content = label(heading, "strong"), self.bar, row(STRETCH, self.cancel_button)
        self.setLayout(column(*content, gap=14, margins=20))
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)

    def run(self, job: Callable[[Callable[[float], object]], Result]) -> None:
        worker = ThreadPoolExecutor(1)
        self._future = worker.submit(job, self._report)
        worker.shutdown(wait=False)
        if wait([self._future], QUIET_SECONDS).not_done:
            self.open()
            self._timer.start()
        else:
            self._end()

    def reject(self) -> None:
        """The dialog stays until the job has stopped."""
        self._cancelled.set()
        self.cancel_button.setEnabled(False)

    def _report(self, share: float) -> None:
        if self._cancelled.is_set():
            raise CancelledError
        self._share = share

    def _poll(self) -> None:
        self.bar.setValue(round(self._share * _STEPS))
        if self._future.done():
            self._end()

    def _end(self) -> None:
        self._timer.stop()
        self.accept()
        self.deleteLater()
        self._on_end(self._future)
