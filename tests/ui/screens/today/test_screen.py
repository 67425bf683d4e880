import subprocess
import sys
from contextlib import closing
from datetime import datetime, timedelta

from PySide6.QtCore import Qt

from razz_trainer.activities.data.user_data import UserData
from razz_trainer.drills.skills import SKILLS
from razz_trainer.store.learner.lessons import finish_lesson
from razz_trainer.study.course.goals import course_for
from tests.activities.today.learner import SimulatedLearner

START_UP = """
import sys
from pathlib import Path
from random import Random
from PySide6.QtWidgets import QApplication
from razz_trainer.activities.data.user_data import UserData
from razz_ui.shell.context import Context
from razz_ui.shell.window import MainWindow
app = QApplication([])
window = MainWindow(Context(UserData(Path(sys.argv[1])), Random()))
window.show()
window.grab()
print([name for name in sys.modules if name.startswith(("fsrs", "razz_trainer.drills."))])
"""


def miss_yesterday(home, count):
    user = SimulatedLearner(home)
    user.now = datetime.now() - timedelta(days=1)
    with closing(user.record.file):
        return [user.answer("bring-in", right=False) for _ in range(count)]


def filled(robot):
    front = robot.window.screens["today"].front
    robot.wait_until(front.lesson.text.text, "the front page to be filled in")
    return front


def test_the_window_shows_without_the_drills_or_the_scheduler(home):
    miss_yesterday(home, 3)
    command = [sys.executable, "-c", START_UP, str(home)]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout == "[]\n"


def test_enter_takes_a_newcomer_to_a_question_and_the_page_then_shows_the_course(launch):
    robot = launch()
    front = filled(robot)
    assert (front.primer[0].isVisible(), front.agenda.isVisible()) == (True, False)
    robot.key(Qt.Key.Key_Return)
    while not robot.window.screens["today"].runs.run.over:
        robot.answer(rightly=True, by_keys=True)
        robot.key(Qt.Key.Key_Return)
    robot.key(Qt.Key.Key_Escape)
    assert (front.primer[0].isVisible(), front.agenda.isVisible()) == (False, True)
    assert front.headline.text() == "No review is due"
    assert front.levels.begun.text() == f"Skills begun: 4 of {len(SKILLS)}"


def test_misses_are_replayed_from_the_front_page(launch, home):
    missed = miss_yesterday(home, 3)
    robot = launch()
    front = filled(robot)
    assert (front.headline.text(), front.streak.text()) == ("1 review is due", "1 day in a row")
    assert front.replay.text.text() == "3 questions wait to be put right."
    robot.click(front.replay.button)
    for _ in missed:
        assert robot.table.run.question in missed
        robot.answer(rightly=True)
        robot.click(robot.table.next_button)
    robot.key(Qt.Key.Key_Return)
    assert front.isVisible()
    assert not front.replay.button.isEnabled()


def test_the_goal_is_kept_and_the_placement_test_follows_it(launch):
    robot = launch()
    front = filled(robot)
    robot.click(front.goal.choices.buttons["deal"])
    assert robot.window.context.data.learner.choices.goal == "deal"
    robot.click(front.placement.button)
    while not robot.window.screens["today"].runs.run.over:
        robot.answer(rightly=True)
    robot.key(Qt.Key.Key_Escape)
    skills = len(course_for("deal"))
    assert front.levels.begun.text() == f"Skills begun: {skills - 2} of {skills}"


def test_the_page_points_to_the_next_lesson_and_to_a_new_skills_lesson(launch, home):
    miss_yesterday(home, 3)
    with closing(UserData(home)) as data:
        for lesson in "basics", "who-acts":
            finish_lesson(data, lesson)
    robot = launch()
    front, asked = filled(robot), []
    robot.window.context.lesson_requested.connect(asked.append)
    for button in front.lesson.button, front.agenda.lesson_button:
        robot.click(robot.window.tabs["today"])
        robot.click(button)
    assert asked == ["reading-a-low", "reading-a-low"]
