import pytest
from PySide6.QtCore import Qt

from razz_trainer.drills.skills import LEVELS, SKILLS
from razz_trainer.store.profile import Score

ENTER = Qt.Key.Key_Return


def start(robot, skill, level):
    robot.click(robot.window.tabs["drill"])
    robot.click(robot.window.drill.menu.levels[skill, level])
    return robot.window.drill


def test_one_click_leads_to_a_first_question(launch):
    robot = launch()
    robot.click(robot.window.home.drill_button)
    table = robot.window.drill.table
    assert table.isVisible()
    assert table.prompt.text().endswith("?")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("skill", SKILLS)
def test_a_run_is_clicked_through_to_a_second_try_at_the_misses(launch, skill, level):
    robot = launch()
    drill = start(robot, skill, level)
    missed = []
    for number in range(10):
        assert drill.table.progress.text() == f"Question {number + 1} of 10"
        robot.answer(rightly=number % 4 != 1)
        assert drill.table.explanation.rule.text()
        if number % 4 == 1:
            missed.append(drill.run.question)
            assert drill.table.explanation.mistake.isVisible()
        robot.click(drill.table.next_button)
    assert drill.summary.score.text() == "7 of 10"

    robot.click(drill.summary.main_button)
    retried = []
    while drill.table.isVisible():
        retried.append(drill.run.question)
        robot.answer(rightly=True)
        robot.click(drill.table.next_button)
    assert sorted(q.seed for q in retried) == sorted(q.seed for q in missed)
    assert robot.window.context.profile.recent_score(skill, level) == Score(7, 10)


@pytest.mark.parametrize("number_row", ["12345678", "+ěščřžýá"])
@pytest.mark.parametrize("skill", SKILLS)
def test_a_run_is_answered_by_keys(launch, skill, number_row):
    robot = launch(pace="slow")
    drill = start(robot, skill, 3)
    for _ in range(10):
        assert not drill.table.view.is_animating()
        for seat in drill.run.question.answer:
            robot.key(number_row[seat])
        if not drill.table.explanation.isVisible():
            robot.key(ENTER)
        robot.key(ENTER)
    assert drill.summary.score.text() == "10 of 10"


def test_a_seat_is_reached_by_arrows_and_picked_by_space(launch):
    robot = launch()
    drill = start(robot, "bring-in", 1)
    robot.key(Qt.Key.Key_Right)
    robot.key(Qt.Key.Key_Space)
    assert drill.table.explanation.isVisible()
    robot.key(ENTER)
    assert drill.table.progress.text() == "Question 2 of 10"


def test_an_endless_run_goes_on_until_it_is_ended(launch):
    robot = launch()
    robot.click(robot.window.tabs["drill"])
    robot.click(robot.window.drill.menu.length.buttons[0])
    drill = start(robot, "bring-in", 1)
    for _ in range(52):
        robot.answer(rightly=True)
        robot.key(ENTER)
    robot.key(Qt.Key.Key_Escape)
    assert drill.summary.score.text() == "52 of 52"


def test_keys_that_mean_nothing_give_no_answer(launch):
    robot = launch()
    drill = start(robot, "bring-in", 1)
    for key in "0", "9", "x", "²", ENTER:
        robot.key(key)
    assert drill.run.snapshot().results == ()
    robot.key(Qt.Key.Key_Escape)
    assert drill.menu.isVisible()
