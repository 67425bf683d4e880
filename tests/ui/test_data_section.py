from concurrent.futures import CancelledError
from threading import Event

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit, QMessageBox

from razz_ui import jobs
from razz_ui.jobs import JobDialog
from razz_ui.screens.data_section import DataSection
from tests.store.stores import store_answers, write_old_format


@pytest.fixture
def robot(launch):
    robot = launch()
    store_answers(robot.window.context.profile, 3)
    robot.window.open("settings")
    return robot


def section(robot):
    return robot.window.settings.findChild(DataSection)


def answers(robot):
    return robot.window.context.profile.read("SELECT count(*) FROM answers")[0][0]


def shown(robot, kind):
    def visible():
        return [each for each in robot.window.findChildren(kind) if each.isVisible()]

    robot.wait_until(visible, "a dialog")
    return visible()[0]


def choose_file(robot, button, path):
    robot.click(button)
    dialog = shown(robot, QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()


def reply(robot, text):
    next(each for each in shown(robot, QMessageBox).buttons() if each.text() == text).click()


@pytest.mark.parametrize(("name", "suffix"), [("export", ".csv"), ("backup", ".sqlite3")])
def test_a_file_is_saved_with_its_suffix_and_named(robot, tmp_path, name, suffix):
    tile = section(robot)
    choose_file(robot, getattr(tile, f"{name}_button"), tmp_path / "mine")
    robot.wait_until(tile.status.isVisible, "the file to be saved")
    assert (tmp_path / f"mine{suffix}").is_file()
    assert "3 answers" in tile.status.text()


def test_a_restore_asks_and_then_brings_the_backups_settings(robot, tmp_path):
    choose_file(robot, section(robot).restore_button, write_old_format(tmp_path / "old"))
    assert answers(robot) == 3
    reply(robot, "Restore")
    assert "razz-trainer-before-restore" in shown(robot, QMessageBox).informativeText()
    assert (answers(robot), robot.window.context.settings.pace) == (7, "slow")


def test_a_refused_backup_is_explained(robot, tmp_path):
    (tmp_path / "empty").touch()
    choose_file(robot, section(robot).restore_button, tmp_path / "empty")
    reply(robot, "Restore")
    assert "is empty" in shown(robot, QMessageBox).informativeText()
    assert answers(robot) == 3


@pytest.mark.parametrize("key", [Qt.Key.Key_Return, Qt.Key.Key_Escape])
def test_a_stray_key_does_not_reset(robot, key):
    robot.click(section(robot).reset_button)
    box = shown(robot, QMessageBox)
    QTest.keyClick(box, key)
    assert not box.isVisible()
    assert answers(robot) == 3


def test_a_reset_says_where_the_old_data_is_and_can_be_undone(robot):
    assert not section(robot).undo_button.isVisible()
    robot.click(section(robot).reset_button)
    reply(robot, "Reset")
    assert "razz-trainer-before-reset" in shown(robot, QMessageBox).informativeText()
    assert answers(robot) == 0
    shown(robot, QMessageBox).accept()
    robot.wait_until(section(robot).isVisible, "the new window")
    robot.click(section(robot).undo_button)
    shown(robot, QFileDialog).accept()
    reply(robot, "Restore")
    shown(robot, QMessageBox)
    assert answers(robot) == 3


def test_long_work_shows_its_progress_and_can_be_cancelled(robot, monkeypatch):
    def endless(report):
        for _ in range(60_000):
            report(0.5)
            Event().wait(0.001)

    monkeypatch.setattr(jobs, "QUIET_SECONDS", 0)
    ended = []
    dialog = JobDialog(robot.window, "Working", ended.append)
    dialog.run(endless)
    robot.wait_until(lambda: 2 * dialog.bar.value() == dialog.bar.maximum(), "half a bar")
    robot.click(dialog.cancel_button)
    robot.wait_until(lambda: ended, "the job to stop")
    assert isinstance(ended[0].exception(), CancelledError)
