import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit, QMessageBox

from razz_trainer.store.backups.daily import daily_backups
from razz_trainer.store.file import database
from razz_trainer.store.file.database import FILE_NAME
from razz_ui.screens.settings.data_section import DataSection
from razz_ui.shell.jobs.daily_backups import DailyBackups
from tests.store.hindrances import Disk, lock_on
from tests.store.stores import give_answer, query, store_answers, write_old_format


@pytest.fixture
def robot(launch):
    robot = launch()
    store_answers(robot.window.context.data.learner, 3)
    robot.window.open("settings")
    return robot


def section(robot):
    return robot.window.screens["settings"].findChild(DataSection)


def answers(robot):
    return robot.window.context.data.learner.file.read("SELECT count(*) FROM answers")[0][0]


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


def test_a_damaged_backup_is_refused_and_can_then_be_restored_in_part(robot, tmp_path):
    query(write_old_format(tmp_path / "old"), "UPDATE answers SET level = 9 WHERE id = 1")
    choose_file(robot, section(robot).restore_button, tmp_path / "old")
    reply(robot, "Restore")
    reply(robot, "Restore what can be read")
    assert "answers (1)" in shown(robot, QMessageBox).informativeText()
    assert answers(robot) == 6


def make_daily_backup(robot):
    daily = DailyBackups(robot.window, robot.window.context.data)
    daily.back_up_if_due()
    robot.wait_until(lambda: not daily.busy, "the daily backup")


def test_damage_is_found_and_repaired_and_the_daily_backup_is_offered(robot, home):
    make_daily_backup(robot)
    [kept] = daily_backups(home)
    kept.path.rename(kept.path.with_name("razz-trainer-daily-0001-2001-02-03.sqlite3"))
    query(home / FILE_NAME, "UPDATE answers SET question = '{' WHERE id = 2")
    make_daily_backup(robot)
    robot.click(robot.window.banner.repair_button)
    assert "Lost, at the least: answers (1)" in shown(robot, QMessageBox).informativeText()
    assert answers(robot) == 2
    shown(robot, QMessageBox).accept()
    banner = robot.window.banner
    robot.wait_until(section(robot).daily_button.isVisible, "the new window")
    assert "2001-02-03" in banner.restore_button.text()
    robot.click(banner.restore_button)
    reply(robot, "Restore")
    shown(robot, QMessageBox)
    assert (answers(robot), robot.window.banner.isVisible()) == (3, False)


def test_a_lock_at_the_start_is_waited_out(launch, home, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0)
    monkeypatch.setattr("razz_ui.shell.data.banner.RETRY_MS", 1)
    with lock_on(write_old_format(home / FILE_NAME).parent):
        robot = launch()
        assert "as soon as the file is free" in robot.window.banner.message.text()
        robot.start_drill("bring-in", 1)
        robot.answer(rightly=True)
    robot.wait_until(robot.window.banner.isHidden, "the notice to go")
    assert query(home / FILE_NAME, "SELECT count(*) FROM answers") == [(8,)]
    assert robot.window.close()


@pytest.fixture(params=["full disk", "no folder"])
def unsaved(request, launch, home, tmp_path):
    """A window with one answer that is in memory alone."""
    (tmp_path / "file").touch()
    with Disk().holding(home) as disk:
        robot = launch(folder=home if request.param == "full disk" else tmp_path / "file" / "home")
        disk.full = True
        give_answer(robot.window.context.data.learner)
        yield robot
        disk.full = False


def test_closing_with_unsaved_work_asks_first(unsaved):
    assert not unsaved.window.close()
    assert "answers (1)" in shown(unsaved, QMessageBox).informativeText()
    QTest.keyClick(shown(unsaved, QMessageBox), Qt.Key.Key_Return)
    assert unsaved.window.isVisible()
    unsaved.window.close()
    reply(unsaved, "Close without saving")
    assert not unsaved.window.isVisible()


def test_closing_can_back_the_unsaved_work_up(unsaved, tmp_path):
    unsaved.window.close()
    reply(unsaved, "Back up and close…")
    dialog = shown(unsaved, QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "rescued"))
    dialog.accept()
    unsaved.wait_until(unsaved.window.isHidden, "the window to close")
    assert query(tmp_path / "rescued.sqlite3", "SELECT count(*) FROM answers") == [(1,)]
