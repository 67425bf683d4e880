"""Make the day's backup in the background, well after the start."""

from datetime import date

from PySide6.QtCore import QObject, QTimer

from razz_trainer.activities.data.daily_backup import daily_backup_job
from razz_trainer.store.file.faults import DataError, DataFault
from razz_trainer.store.profile import Profile
from razz_ui.shell.jobs.runner import BACKGROUND, JobRunner

_FIRST_MS, _AGAIN_MS = 10_000, 15 * 60_000


class DailyBackups(JobRunner):
    def __init__(self, parent: QObject, profile: Profile) -> None:
        super().__init__(parent, BACKGROUND)
        self._profile = profile
        self.ended.connect(BACKGROUND.release_worker)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self.back_up_if_due)
        self._timer.start(_FIRST_MS)

    def back_up_if_due(self) -> None:
        self._timer.start(_AGAIN_MS)
        if not self.busy and (job := daily_backup_job(self._profile, date.today())):
            self.run(job, lambda _nothing: None, {DataError: self._note_failure})

    def _note_failure(self, error: DataError) -> None:
        """A busy file or a full disk may be gone by the next try."""
        if error.fault is DataFault.LIVE_DAMAGED:
            self._profile.report_damage()
