"""Another window restores, resets or removes while this one still shows the old hands."""

from datetime import datetime
from functools import partial
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from razz_trainer.activities.data.data_jobs import backup_job, reset_job, restore_job
from razz_trainer.activities.drill.grading import keep_answer
from razz_trainer.activities.play.practice import PracticeTable
from razz_trainer.activities.play.table_setup import TableSetup
from razz_trainer.activities.review.hand_grades import next_grading, next_reading
from razz_trainer.activities.review.hand_import import import_job
from razz_trainer.drills.core.answer import Answer
from razz_trainer.store.hands.practice import add_hand
from tests.activities.sample_jobs import sent
from tests.activities.today.learner import questions_of_today
from tests.history.records import LOOSE_CALL, STARS, TILT
from tests.store.stores import learner_in, no_report

MARKS = "SELECT phh, star, note FROM marks JOIN hands ON id = hand_id"


@pytest.fixture
def replace_data(home, tmp_path):
    """Another window restores a backup of just these hands, numbered in this order."""

    def restore(*texts):
        with learner_in(tmp_path / "elsewhere") as elsewhere:
            for text in texts:
                import_job(elsewhere, text)(no_report)
            backup_job(elsewhere.file, tmp_path / "backup.sqlite3")(no_report)
        with learner_in(home) as other:
            restore_job(other.file, tmp_path / "backup.sqlite3")(no_report)

    return restore


@pytest.fixture
def robot(launch):
    robot = launch()
    import_job(robot.window.context.data.learner, LOOSE_CALL)(no_report)
    robot.window.open("review")
    return robot


@pytest.fixture
def learner(robot):
    return robot.window.context.data.learner


def begin_a_note(robot):
    robot.key(Qt.Key.Key_Return)
    panel = robot.window.screens["review"].replay.panel
    robot.click(panel.tabs.buttons["note"])
    robot.key("m")
    return panel.note


def test_an_open_note_and_a_star_follow_their_hand_to_its_new_number(robot, learner, replace_data):
    [(phh,)] = learner.file.read("SELECT phh FROM hands")
    begin_a_note(robot)
    replace_data(STARS, LOOSE_CALL)
    robot.key("e")
    robot.click(robot.window.screens["review"].replay.star)
    robot.window.open("today")
    assert learner.file.read(MARKS) == [(phh, 1, "me")]


def test_a_note_on_a_hand_that_is_gone_lands_nowhere_and_says_so(robot, learner, replace_data):
    pane = begin_a_note(robot)
    replace_data(STARS)
    robot.key("e")
    robot.click(robot.window.screens["review"].replay.star)
    pane.save_now()
    assert learner.file.read(MARKS) == []
    assert (pane.note.toPlainText(), "not saved" in pane.status.text()) == ("me", True)


@pytest.mark.parametrize("key", ["S", Qt.Key.Key_Delete, Qt.Key.Key_Return])
def test_a_deed_on_a_stale_row_only_brings_the_list_up_to_date(robot, learner, replace_data, key):
    table = robot.window.screens["review"].hands.table
    assert table.hands.row_at(0).id == 1
    replace_data(TILT)
    robot.key(key)
    assert (learner.file.read(MARKS), robot.window.findChildren(QMessageBox)) == ([], [])
    assert (table.isVisible(), table.hands.rowCount()) == (True, 3)


def test_a_removal_that_waits_for_its_yes_removes_no_other_hand(robot, learner, replace_data):
    robot.key(Qt.Key.Key_Delete)
    [yes] = (b for b in robot.window.findChild(QMessageBox).buttons() if b.text() == "Remove")
    replace_data(TILT)
    robot.click(yes)
    assert learner.file.read("SELECT count(*) FROM hands") == [(3,)]


def grade(learner):
    while job := next_grading(learner):
        sent(job)()


def test_grades_being_worked_out_land_on_no_other_hand(learner, replace_data):
    job = next_grading(learner)
    replace_data(TILT)
    sent(job)()
    assert learner.file.read("SELECT count(mistakes) FROM hand_facts") == [(0,)]


def test_facts_being_read_land_on_no_other_hand(learner, home):
    def play_a_hand(who, seed):
        table = PracticeTable(TableSetup(("rock",)), Random(seed), partial(add_hand, who))
        table.advance()
        table.leave()

    reset_job(learner.file)(no_report)
    play_a_hand(learner, 1)
    job = next_reading(learner)
    with learner_in(home) as other:
        reset_job(other.file)(no_report)
        play_a_hand(other, 2)
    sent(job)()
    assert learner.file.read("SELECT hand_id FROM hand_facts") == []
    assert learner.file.read("SELECT hand_id FROM unread_hands") == [(1,)]


def test_a_mistake_being_asked_rests_no_other_hands_mistake(learner, replace_data):
    grade(learner)
    plan = questions_of_today(learner)
    question = [next(plan.questions) for _ in range(2)][1].make()
    replace_data(TILT)
    row = question.seed, question.facts["step"], "2026-01-01"
    learner.file.write("INSERT INTO mistakes VALUES (?, ?, 'defending', 1, ?, 0)", *row)
    keep_answer(learner, Answer(question, (0,), True, 2.0, None, False), datetime.now())
    assert learner.file.read("SELECT hand_id, step, due_on FROM mistakes") == [row]
    assert learner.file.read("SELECT count(*) FROM answers") == [(1,)]
