"""Make the day's backup in the background, well after the start."""

from datetime import date

from PySide6.QtCore import QObject, QTimer

from razz_trainer.activities.data.attempts import with_setbacks
from razz_trainer.activities.data.data_jobs import daily_backup_job
from razz_trainer.activities.data.user_data import UserData
from razz_ui.shell.jobs.runner import BACKGROUND, JobRunner

_FIRST_MS, _AGAIN_MS = 10_000, 15 * 60_000


class DailyBackups(JobRunner):
    def __init__(self, parent: QObject, data: UserData) -> None:
        super().__init__(parent, BACKGROUND)
        self._data = data
        self.ended.connect(BACKGROUND.release_worker)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self.back_up_if_due)
        self._timer.start(_FIRST_MS)

    def back_up_if_due(self) -> None:
        self._timer.start(_AGAIN_MS)
        file = self._data.file
        if not self.busy and (job := daily_backup_job(file, date.today())):
            # A setback needs no dialog: damage shows in the banner, and the rest may pass.
            self.run(with_setbacks(file, job), lambda _outcome: None)
