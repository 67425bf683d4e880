"""Short thinking, such as odds or a bot's turn, done off the window's thread."""

import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer

Result = TypeVar("Result")
_POLL_MS = 4
# One thread for all, so that the core's caches need no lock.
_THREAD = ThreadPoolExecutor(1, "worker")
# Qt calls Python hundreds of times to paint, and each call would wait 5 ms for a busy thread.
sys.setswitchinterval(0.0003)


class Worker(QObject):
    """Only the latest job counts: a new one drops the result of the last."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pending: tuple[Future[Any], Callable[[Any], object]] | None = None
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)

    @property
    def busy(self) -> bool:
        return self._pending is not None

    def run(self, job: Callable[[], Result], on_done: Callable[[Result], object]) -> None:
        """`job` must touch no widget and no profile. `on_done` runs on the window's thread."""
        self.cancel()
        self._pending = _THREAD.submit(job), on_done
        self._timer.start()

    def cancel(self) -> None:
        if self._pending:
            self._pending[0].cancel()
        self._pending = None
        self._timer.stop()

    def finish(self) -> None:
        """Wait for the job, and hand its result over now."""
        if self._pending:
            wait([self._pending[0]])
            self._poll()

    def _poll(self) -> None:
        if self._pending and self._pending[0].done():
            future, on_done = self._pending
            self.cancel()
            on_done(future.result())
