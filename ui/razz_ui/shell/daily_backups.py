"""Make the day's backup in another thread, well after the start and at a gentle pace."""

import time
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from datetime import date
from threading import Event

from PySide6.QtCore import QObject, QTimer, Signal

from razz_trainer.activities.data.data_jobs import daily_backup_job
from razz_trainer.store.file.faults import DataError, DataFault
from razz_trainer.store.profile import Profile

_FIRST_MS, _AGAIN_MS = 10_000, 15 * 60_000
_REST = 2  # times as long as the last spell of work


class DailyBackups(QObject):
    _ended = Signal(object)

    def __init__(self, profile: Profile) -> None:
        super().__init__()
        self._profile = profile
        self._closed, self._worker = Event(), ThreadPoolExecutor(1, "daily-backup")
        self._resumed = 0.0
        self.busy = False
        self._ended.connect(self._end)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self.back_up_if_due)
        self._timer.start(_FIRST_MS)

    def back_up_if_due(self) -> None:
        self._timer.start(_AGAIN_MS)
        if not self.busy and (job := daily_backup_job(self._profile, date.today())):
            self.busy, self._resumed = True, time.monotonic()
            self._worker.submit(job, self._rest).add_done_callback(self._ended.emit)

    def close(self) -> None:
        self._timer.stop()
        self._closed.set()
        self._worker.shutdown()

    def _rest(self, share: float) -> None:
        if self._closed.wait(_REST * min(time.monotonic() - self._resumed, 0.05)):
            raise CancelledError
        self._resumed = time.monotonic()

    def _end(self, future: Future[None]) -> None:
        """A busy file or a full disk may be gone by the next try."""
        self.busy = False
        try:
            future.result()
        except CancelledError:
            pass
        except DataError as error:
            if error.fault is DataFault.LIVE_DAMAGED:
                self._profile.report_damage()
