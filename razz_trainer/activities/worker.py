"""The process that does jobs, and both ends of the pipe to it.

The caller sends a language with a job's work, and may follow it with `_CANCEL`. The worker answers
with any number of shares done, and then with one `_Outcome`.
"""

import multiprocessing
import os
import pickle
import signal
import sys
import time
import traceback
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.process import BaseProcess
from threading import Thread
from typing import Any, NamedTuple

from razz_trainer.activities.jobs import Job
from razz_trainer.store.file.faults import Report
from razz_trainer.text.language import current_language, set_language

if sys.platform == "win32":
    from multiprocessing.connection import PipeConnection as Connection
else:
    from multiprocessing.connection import Connection

# A cancelled computation has this long to end, since a new process must build its tables again.
GRACE_SECONDS = 2.0
_TICK_SECONDS = 0.05
_CANCEL = b""


class WorkerDied(Exception):
    """The process was killed or crashed in the middle of a job."""


class _Outcome(NamedTuple):
    value: object = None
    error: Exception | None = None


class WorkerProcess:
    """A process that runs jobs. It starts with the first, and stays so that its caches are warm."""

    def __init__(self) -> None:
        self._process: BaseProcess | None = None
        self._pipe: Connection

    def run(self, job: Job[Any], report: Report) -> Any:
        """Block until the job's work is done, and return its outcome or raise its error.

        `report` is called many times a second, and may raise `CancelledError` to cancel the job.
        """
        try:
            return self._attempt(job, report)
        except WorkerDied:
            if job.writes:
                raise
        report(0)
        return self._attempt(job, report)

    def kill(self) -> None:
        """Kill the process, from any thread. A job under way ends as if the process had crashed."""
        if process := self._process:
            process.kill()

    def close(self) -> None:
        """End the process. Another starts with the next job."""
        if self._process:
            self._process.kill()
            self._process.join()
            self._pipe.close()
            self._process = None

    def _attempt(self, job: Job[Any], report: Report) -> Any:
        request = pickle.dumps((current_language(), job.work))
        if not (self._process and self._process.is_alive()):
            self._start()
        try:
            self._pipe.send_bytes(request)
            outcome = self._follow(job, report)
        except (EOFError, OSError) as error:
            process = self._process
            self.close()
            raise WorkerDied(f"exit code {process and process.exitcode}") from error
        except BaseException:
            self.close()  # or the next job would get this one's outcome
            raise
        if outcome.error:
            raise outcome.error
        return outcome.value

    def _follow(self, job: Job[Any], report: Report) -> _Outcome:
        share, cancelled_at = 0.0, None
        while True:
            if self._pipe.poll(_TICK_SECONDS):
                if isinstance(message := self._pipe.recv(), _Outcome):
                    return message
                share = message
            if cancelled_at is None:
                try:
                    report(share)
                except CancelledError:
                    self._pipe.send_bytes(_CANCEL)
                    cancelled_at = time.monotonic()
            elif not job.writes and time.monotonic() - cancelled_at > GRACE_SECONDS:
                raise CancelledError

    def _start(self) -> None:
        self.close()
        # A fork would copy Qt's threads and SQLite's locks.
        context = multiprocessing.get_context("spawn")
        self._pipe, their_end = context.Pipe()
        process = context.Process(target=_serve, args=(their_end,), daemon=True)
        with their_end, _holding_back_ctrl_c():
            process.start()
        self._process = process


@contextmanager
def _holding_back_ctrl_c() -> Iterator[None]:
    """Block Ctrl+C. A new process inherits the block, and so prints no traceback as it starts."""
    with ExitStack() as undo:
        if sys.platform != "win32":
            resource_tracker.ensure_running()  # first, since starting it resets the mask
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        yield


def loaded_modules() -> list[str]:
    """The modules that this process has imported. The self-test runs this in the worker."""
    return list(sys.modules)


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_die_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            # A cancel may cross with the outcome of its job.
            if (request := pipe.recv_bytes()) != _CANCEL:
                pipe.send_bytes(_answer(request, _reporter(pipe)))
            del request  # it may hold all of the user's data


def _die_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


def _answer(request: bytes, report: Report) -> bytes:
    try:
        language, work = pickle.loads(request)
        if language != current_language():
            set_language(language)
        return pickle.dumps(_Outcome(work(report)))
    except Exception as error:
        return pickle.dumps(_Outcome(error=_portable(error)))


def _reporter(pipe: Connection) -> Report:
    """A `Report` that sends progress, and checks for a cancel, at most once a tick."""
    due = 0.0

    def report(share: float) -> None:
        nonlocal due
        if (now := time.monotonic()) >= due:
            if pipe.poll():
                raise CancelledError
            pipe.send(share)
            due = now + _TICK_SECONDS

    return report


def _portable(error: Exception) -> Exception:
    """A copy of an error that can be pickled, with its traceback in a note."""
    try:
        copy: Exception = pickle.loads(pickle.dumps(error))
    except Exception:
        copy = RuntimeError(repr(error))
    copy.add_note("In the worker process:\n" + "".join(traceback.format_exception(error)))
    return copy
