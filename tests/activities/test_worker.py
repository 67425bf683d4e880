"""The real worker process."""

import os
import pickle
import signal
import subprocess
import sys
import traceback
from concurrent.futures import CancelledError
from contextlib import closing
from pathlib import Path

import pytest

from razz_trainer.activities import worker as worker_module
from razz_trainer.activities.forms import FormError
from razz_trainer.activities.jobs import computation, file_job, long_computation
from razz_trainer.activities.worker import WorkerDied, WorkerProcess
from razz_trainer.history.faults import HistoryFault, RecordError
from razz_trainer.odds.checks import SpotError, SpotFault
from razz_trainer.solver.typed import ProblemError, ProblemFault
from razz_trainer.store.file.faults import DataError, DataFault
from razz_trainer.text.language import _, set_language
from tests.activities import sample_jobs


@pytest.fixture(scope="module")
def worker():
    with closing(WorkerProcess()) as worker:
        yield worker


def run(worker, job):
    return worker.run(job, lambda share: None)


def pid_of(worker):
    return run(worker, computation(os.getpid))


def cancel_once_begun(share):
    if share == 0.5:
        raise CancelledError


def test_one_other_process_does_job_after_job(worker):
    assert pid_of(worker) == pid_of(worker) != os.getpid()


def test_a_job_speaks_the_language_in_force(worker):
    for language, word in ("cs", "Nastavení"), ("en", "Settings"):
        set_language(language)
        assert run(worker, computation(_, "Settings")) == word


def test_a_job_that_reports_is_cancelled_and_its_process_stays_warm(worker):
    before = pid_of(worker)
    with pytest.raises(CancelledError):
        worker.run(long_computation(sample_jobs.report_until_cancelled), cancel_once_begun)
    assert pid_of(worker) == before


def test_a_computation_that_does_not_listen_is_killed(worker, monkeypatch):
    monkeypatch.setattr(worker_module, "GRACE_SECONDS", 0)
    before = pid_of(worker)
    with pytest.raises(CancelledError):
        worker.run(long_computation(sample_jobs.never_listen), cancel_once_begun)
    assert pid_of(worker) != before


def test_work_on_a_file_is_left_to_clean_up(worker, monkeypatch):
    monkeypatch.setattr(worker_module, "GRACE_SECONDS", 0)
    assert worker.run(file_job(sample_jobs.clean_up_slowly), cancel_once_begun) == "clean"


@pytest.mark.parametrize("kind", [file_job, long_computation])
def test_a_crash_is_an_error_and_the_next_job_works(worker, kind):
    with pytest.raises(WorkerDied, match="exit code 7"):
        run(worker, kind(sample_jobs.crash))
    assert run(worker, computation(pow, 2, 5)) == 32


def test_a_computation_gets_a_second_try_after_a_crash(worker, tmp_path):
    assert run(worker, computation(sample_jobs.crash_once, tmp_path / "mark")) == "second try"


def test_an_error_comes_back_with_its_traceback(worker):
    error = DataError(DataFault.IN_USE, Path("data"), "why")
    with pytest.raises(DataError) as raised:
        run(worker, computation(sample_jobs.fail_with, error))
    assert (raised.value.fault, raised.value.detail) == (DataFault.IN_USE, "why")
    assert "in fail_with" in "".join(traceback.format_exception(raised.value))


def test_an_error_that_cannot_be_pickled_is_still_told(worker):
    with pytest.raises(RuntimeError, match="ValueError") as raised:
        run(worker, computation(sample_jobs.fail_unpicklably))
    assert "in fail_unpicklably" in "".join(traceback.format_exception(raised.value))


@pytest.mark.parametrize(
    "error",
    [
        RecordError(HistoryFault.NO_HANDS, "actions", detail="why", line=3),
        SpotError(next(iter(SpotFault)), "A2", 1),
        ProblemError(next(iter(ProblemFault)), 1),
        FormError("Too small.", "ante"),
    ],
    ids=lambda error: type(error).__name__,
)
def test_our_errors_are_pickled_whole(error):
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), copy.args, vars(copy)) == (type(error), error.args, vars(error))


_BUSY_PARENT = """
import signal
from razz_trainer.activities.jobs import long_computation
from razz_trainer.activities.worker import WorkerProcess
from tests.activities.sample_jobs import never_listen

signal.signal(signal.SIGINT, signal.SIG_DFL)
WorkerProcess().run(long_computation(never_listen), lambda share: share and print(flush=True))
"""


@pytest.mark.parametrize("ending", ["kill", "Ctrl+C"])
def test_the_worker_ends_in_silence_with_its_parent(ending):
    if ending == "Ctrl+C" and sys.platform == "win32":
        pytest.skip("Windows sends it to the whole console")
    with subprocess.Popen(
        [sys.executable, "-c", _BUSY_PARENT],
        cwd=Path(__file__).parents[2],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    ) as parent:
        assert parent.stdout.readline()
        parent.kill() if ending == "kill" else os.killpg(parent.pid, signal.SIGINT)
        # The worker holds these pipes too, so they end only when it has gone.
        assert parent.communicate(timeout=60)[1] == b""
