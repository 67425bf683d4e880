"""The runner and its dialog, on the real worker processes."""

import os
import subprocess
import sys
import threading
from concurrent.futures import CancelledError

import pytest
from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication

from razz_trainer.activities.jobs import computation, file_job, long_computation
from razz_trainer.activities.review.hand_import import import_job
from razz_trainer.activities.worker import WorkerDied
from razz_trainer.store.hands.mistakes import count_ungraded
from razz_ui.selftest.robot import pause
from razz_ui.shell.jobs.dialog import JobDialog
from razz_ui.shell.jobs.runner import BACKGROUND, JobQueue, JobRunner
from tests.activities import sample_jobs
from tests.history.records import LOOSE_CALL

ENDLESS = long_computation(sample_jobs.report_until_cancelled)


@pytest.fixture
def owner(qapp):
    owner = QObject()
    yield owner
    for runner in owner.findChildren(JobRunner):
        runner.drop()


def test_only_the_latest_job_is_heard_of_and_on_the_windows_thread(owner, qtbot):
    runner, heard = JobRunner(owner), []
    runner.run(ENDLESS, heard.append)
    job = computation(pow, 2, 5).then(lambda power: (power, threading.current_thread()))
    with qtbot.waitSignal(runner.ended, timeout=60_000):
        runner.run(job, heard.append)
    assert (heard, runner.busy) == ([(32, threading.main_thread())], False)


def test_a_job_stops_with_its_owner(owner, qtbot):
    doomed, runner, heard = QObject(owner), JobRunner(owner), []
    JobRunner(doomed).run(ENDLESS, heard.append)
    doomed.deleteLater()
    with qtbot.waitSignal(runner.ended, timeout=60_000):
        runner.run(computation(pow, 2, 5), heard.append)
    assert heard == [32]


def test_no_job_waits_behind_a_chore(owner):
    chore, runner, heard = JobRunner(owner, BACKGROUND), JobRunner(owner), []
    chore.run(ENDLESS, heard.append)
    runner.run(computation(pow, 2, 5), heard.append)
    runner.finish()
    assert (heard, chore.busy) == ([32], True)


def test_an_error_with_no_handler_is_raised_in_the_window(owner):
    runner = JobRunner(owner)
    runner.run(computation(divmod, 1, 0), print, {KeyError: print})
    with pytest.raises(ZeroDivisionError):
        runner.finish()


@pytest.mark.parametrize(
    ("job", "ending"),
    [
        (long_computation(sample_jobs.never_listen), "cancelled"),
        (file_job(sample_jobs.clean_up_slowly), "clean"),
    ],
    ids=["computation", "file"],
)
def test_closing_kills_a_computation_and_waits_for_a_file(owner, qtbot, job, ending):
    runner, heard = JobRunner(owner, queue := JobQueue()), []
    with qtbot.waitSignal(runner.advanced, timeout=60_000):
        runner.run(job, heard.append, {CancelledError: lambda error: heard.append("cancelled")})
    queue.close()
    runner.finish()
    assert heard == [ending]


def test_a_dialog_holds_the_window_at_once_and_then_shows_progress_and_cancels(launch):
    robot, heard = launch(), []
    dialog = JobDialog(robot.window, "Working")
    dialog.run(ENDLESS, heard.append, {CancelledError: heard.append})
    assert QGuiApplication.modalWindow() is dialog.windowHandle()
    assert dialog.testAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    robot.wait_until(dialog.windowHandle().isExposed, "the dialog")
    robot.wait_until(lambda: 2 * dialog.bar.value() == dialog.bar.maximum(), "half a bar")
    robot.click(dialog.cancel_button)
    robot.wait_until(lambda: heard, "the job to stop")
    assert isinstance(heard[0], CancelledError)
    assert QGuiApplication.modalWindow() is None


def test_a_crash_frees_the_window_and_reaches_the_crash_reporter(launch, qtbot):
    robot = launch()
    with qtbot.captureExceptions() as raised:
        JobDialog(robot.window, "Working").run(file_job(sample_jobs.crash), print, {})
        robot.wait_until(lambda: raised, "the crash")
    assert (raised[0][0], QGuiApplication.modalWindow()) == (WorkerDied, None)


def test_the_coach_saves_no_grade_while_a_job_writes(launch, owner):
    robot, writer = launch(), JobRunner(owner)
    import_job(learner := robot.window.context.data.learner, LOOSE_CALL)()
    robot.window.open("review")
    grader = robot.window.screens["review"].hands.grader
    grader._work()
    writer.run(file_job(sample_jobs.report_until_cancelled), print)
    grader._work()
    grader.finish()
    pause(1)
    assert count_ungraded(learner) == 1
    writer.drop()
    robot.wait_until(lambda: not count_ungraded(learner), "the grade")


def test_the_entry_point_that_a_worker_imports_again_loads_no_qt_and_no_parser():
    code = "import sys, razz_ui.main; print({'PySide6', 'click'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_the_version_is_told_with_no_display():
    command = [sys.executable, "-m", "razz_ui", "--version"]
    told = subprocess.check_output(command, env=os.environ | {"QT_QPA_PLATFORM": ""}, text=True)
    assert told.startswith("Razz Trainer ")
