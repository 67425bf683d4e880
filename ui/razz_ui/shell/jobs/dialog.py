"""A dialog that shows a job's progress and can cancel it."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from razz_trainer.activities.jobs import Job, Result
from razz_trainer.text.language import _
from razz_ui.design.boxes import STRETCH, column, row
from razz_ui.design.controls import Button, label
from razz_ui.design.scale import Gap
from razz_ui.shell.jobs.runner import FOREGROUND, Handlers, JobQueue, JobRunner

# A job that ends this soon shows no dialog.
_QUIET_MS = 200
_STEPS = 1000


class JobDialog(QDialog):
    def __init__(self, parent: QWidget, heading: str, queue: JobQueue = FOREGROUND) -> None:
        super().__init__(parent)
        self.setWindowTitle("Razz Trainer")
        self.bar = QProgressBar(maximum=_STEPS, textVisible=False)
        self.bar.setAccessibleName(heading)
        self.cancel_button = Button(_("Cancel"), self.reject)
        self.cancel_button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        content = label(heading, "strong"), self.bar, row(STRETCH, self.cancel_button)
        self.setLayout(column(*content, gap=Gap.LARGE, margins=Gap.WIDE))
        self._runner = JobRunner(self, queue)
        self._runner.advanced.connect(self._show_share)
        self._runner.ended.connect(self.accept)
        self.accepted.connect(self.deleteLater)

    def run(
        self, job: Job[Result], on_done: Callable[[Result], object], handlers: Handlers
    ) -> None:
        """Run a job as `JobRunner.run` does. One that the user cancels ends in `CancelledError`."""
        # It opens invisibly, so that it blocks input to the window from the start.
        self.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        self.open()
        QTimer.singleShot(_QUIET_MS, self, self._appear)
        self._runner.run(job, on_done, handlers)

    def reject(self) -> None:
        """Cancel the job. The dialog stays open until the job has stopped."""
        self._runner.cancel()
        self.cancel_button.setEnabled(False)

    def _appear(self) -> None:
        if self._runner.busy:
            self.hide()
            self.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen, False)
            self.open()

    def _show_share(self, share: float) -> None:
        self.bar.setValue(round(share * _STEPS))
