"""The grades of an earlier coach are withdrawn, and given afresh."""

import subprocess
import sys
from datetime import date

import pytest

from razz_trainer.activities.data.data_jobs import repair_job, restore_job
from razz_trainer.activities.review import hand_grades
from razz_trainer.activities.review.hand_figures import figures_of
from razz_trainer.activities.review.hand_rows import hand_row
from razz_trainer.activities.today.own_mistakes import count_due_mistakes
from razz_trainer.store.file import old_grades
from razz_trainer.store.file.database import FILE_NAME
from razz_trainer.store.hands import mistakes
from razz_trainer.store.hands.mistakes import Grade, GradedMistake
from razz_trainer.store.hands.selection import Selection, count_hands
from razz_trainer.store.hands.stored import stored_hand
from tests.store.hindrances import Disk, lock_on
from tests.store.stores import contents, no_report, overwritten, query, write_old_format

# In the file of format 5, hand 1 calls a raise with K-Q-J at step 6, which has been put right once.
# Hand 2 has a small mistake at step 12, and folds a wheel at step 20.
TODAY = date(2027, 1, 5)
SCHEDULE = "SELECT hand_id, step, due_on, rights FROM mistakes ORDER BY 1, 2"
OLD_SCHEDULE = [(1, 6, "2027-01-02", 1), (2, 12, None, 0), (2, 20, "2026-12-30", 0)]


@pytest.fixture
def old(home):
    return write_old_format(home / FILE_NAME, 5)


def grade(learner, among_newest=None):
    while job := hand_grades.next_grading(learner, among_newest):
        job()


def assert_no_grade_shows(learner):
    assert mistakes.count_ungraded(learner) == 2
    rows = [hand_row(learner, hand) for hand in (1, 2)]
    assert [(row.loss, row.endgame_loss) for row in rows] == [("…", "")] * 2
    figures = figures_of(learner, Selection())
    assert (figures.hands, figures.graded, figures.leaks) == (2, 0, ())
    assert mistakes.all_kinds(learner) == []
    assert count_hands(learner, Selection(mistake="defending")) == 0
    assert count_due_mistakes(learner, TODAY) == 0


@pytest.mark.parametrize("way", ["opened", "restored", "repaired"])
def test_old_grades_are_withdrawn_and_all_else_stays(open_learner, home, tmp_path, way):
    old = write_old_format((tmp_path / "old" if way == "restored" else home) / FILE_NAME, 5)
    before = contents(old)
    if way == "repaired":
        old.write_bytes(overwritten(old.read_bytes(), 0))
    learner = open_learner()
    if way == "restored":
        learner.keep_value(old_grades.GRADED_BY, old_grades.COACH_VERSION)
        restore_job(learner.file, old)()
    while job := hand_grades.next_reading(learner):
        job()
    assert_no_grade_shows(learner)
    after = contents(home / FILE_NAME)
    for table in before.keys() - {"hand_facts"}:
        assert after[table] == before[table]


@pytest.mark.usefixtures("old", "no_waiting")
@pytest.mark.parametrize("hindrance", [lock_on, "full disk"])
def test_old_grades_do_not_show_while_the_file_cannot_be_written(open_learner, home, hindrance):
    disk = Disk()
    disk.full = True
    with disk.holding(home) if hindrance == "full disk" else hindrance(home):
        learner = open_learner()
        assert not learner.file.on_disk
        assert_no_grade_shows(learner)


def test_the_coach_grades_afresh_once_for_each_version(open_learner, old, monkeypatch):
    learner = open_learner()
    grade(learner)
    assert {OLD_SCHEDULE[0], OLD_SCHEDULE[2]} <= set(query(old, SCHEDULE))
    assert query(old, "SELECT 1 FROM mistakes WHERE cost = 0.9834645986557007") == []
    assert count_due_mistakes(learner, TODAY) >= 2
    repair_job(learner.file)(no_report)
    assert mistakes.count_ungraded(open_learner()) == 0
    monkeypatch.setattr(old_grades, "COACH_VERSION", old_grades.COACH_VERSION + 1)
    assert_no_grade_shows(open_learner())


@pytest.mark.parametrize(
    ("before", "is_clear", "after"),
    [
        (("2027-01-09", 2), True, ("2027-01-09", 2)),
        ((None, 3), True, (None, 3)),  # retired
        ((None, 0), True, ("2027-01-05", 0)),  # too small to be asked, until now
        (("2027-01-09", 2), False, (None, 2)),
    ],
)
def test_a_mistake_that_is_found_again_keeps_its_schedule_and_any_other_goes(
    open_learner, old, before, is_clear, after
):
    learner = open_learner()
    learner.file.write("UPDATE mistakes SET due_on = ?, rights = ? WHERE step = 12", *before)
    found = [GradedMistake(12, "wager-5", 0.5, is_clear), GradedMistake(16, "call-6", 2, True)]
    mistakes.keep_grade(learner, stored_hand(learner, 2), Grade(found), TODAY)
    assert query(old, SCHEDULE) == [OLD_SCHEDULE[0], (2, 12, *after), (2, 16, "2027-01-05", 0)]
    assert query(old, "SELECT kind, cost FROM mistakes WHERE step = 12") == [("wager-5", 0.5)]
    assert mistakes.all_kinds(learner) == ["wager-5", "call-6"]


def test_today_looks_again_at_old_hands_whose_mistakes_it_was_asking(
    open_learner, old, monkeypatch
):
    query(old, "UPDATE hand_facts SET played = '2020-01-01 10:00:0' || hand_id")
    query(old, "UPDATE mistakes SET due_on = NULL WHERE hand_id = 2")
    monkeypatch.setattr(hand_grades, "grade_of", lambda stored: Grade())
    learner = open_learner()
    assert [hand.id for hand in mistakes.ungraded(learner, 10, among_newest=1)] == [1]
    grade(learner, among_newest=1)
    assert query(old, SCHEDULE) == []


KILLED = """
import os, sqlite3, sys
from datetime import date
from razz_trainer.activities.data.folder import data_folder
from razz_trainer.store.hands.mistakes import Grade, keep_grade
from razz_trainer.store.hands.stored import stored_hand
from razz_trainer.store.learner.learner import Learner
from razz_trainer.store.opening import open_data_file

def connect(*arguments, connect=sqlite3.connect, **options):
    connection = connect(*arguments, **options)
    connection.set_trace_callback(trace)
    return connection

def trace(statement, commits=[]):
    commits += [statement] * (statement == "COMMIT")
    if len(commits) == int(sys.argv[1]):
        os._exit(9)

sqlite3.connect = connect
learner = Learner(open_data_file(data_folder()))
for hand in 2, 1:
    keep_grade(learner, stored_hand(learner, hand), Grade(), date.today())
"""


@pytest.mark.parametrize(
    ("commit", "waiting", "schedule"),
    [(1, 2, OLD_SCHEDULE), (2, 2, OLD_SCHEDULE), (3, 1, OLD_SCHEDULE[:1])],
)
def test_after_a_kill_the_work_goes_on_where_it_was(open_learner, old, commit, waiting, schedule):
    assert subprocess.run([sys.executable, "-c", KILLED, str(commit)]).returncode == 9
    learner = open_learner()
    assert (learner.file.notice, mistakes.count_ungraded(learner)) == (None, waiting)
    assert query(old, SCHEDULE) == schedule
    assert count_due_mistakes(learner, TODAY) == 0
