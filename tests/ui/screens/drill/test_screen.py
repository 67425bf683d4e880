from dataclasses import replace
from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt

from razz_trainer.activities.drill.drill_run import DrillRun
from razz_trainer.drills.skills import SKILLS
from razz_trainer.store.learner.answers import Score, recent_score
from razz_ui.screens.drill import question_pane
from razz_ui.selftest.robot import pause

ENTER = Qt.Key.Key_Return


def start(robot, skill, level):
    robot.start_drill(skill, level)
    return robot.window.screens["drill"]


@pytest.mark.parametrize(
    ("skill", "level"), [("bring-in", 1), ("first-actor", 2), ("winning-low", 3)]
)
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
    assert drill.summary.banner.score.text == "7 of 10"

    robot.click(drill.summary.main_button)
    retried = []
    while drill.table.isVisible():
        retried.append(drill.run.question)
        robot.answer(rightly=True)
        robot.click(drill.table.next_button)
    assert sorted(q.seed for q in retried) == sorted(q.seed for q in missed)
    assert recent_score(robot.window.context.data.learner, skill, level) == Score(7, 10)


@pytest.mark.parametrize("skill", ["bring-in", "first-actor", "winning-low"])
def test_a_run_is_answered_by_keys(launch, skill):
    robot = launch(pace="slow")
    drill = start(robot, skill, 3)
    for _ in range(10):
        assert not drill.table.view.is_animating()
        for seat in drill.run.question.answer:
            robot.key(str(seat + 1))
        if not drill.table.explanation.isVisible():
            robot.key(ENTER)
        robot.key(ENTER)
    assert drill.summary.banner.score.text == "10 of 10"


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
    robot.click(robot.window.screens["drill"].menu.length.buttons[0])
    drill = start(robot, "bring-in", 1)
    for _ in range(52):
        robot.answer(rightly=True)
        robot.key(ENTER)
    robot.key(Qt.Key.Key_Escape)
    assert drill.summary.banner.score.text == "52 of 52"


def test_keys_that_mean_nothing_give_no_answer(launch):
    robot = launch()
    drill = start(robot, "bring-in", 1)
    for key in "0", "9", "x", "²", ENTER:
        robot.key(key)
    assert drill.run.snapshot().results == ()
    robot.key(Qt.Key.Key_Escape)
    assert drill.menu.isVisible()


def tab_to(robot, control):
    for _ in range(60):
        if control.hasFocus():
            return
        robot.key(Qt.Key.Key_Tab)
    raise AssertionError("Tab never reaches it")


@pytest.mark.parametrize("skill", SKILLS)
def test_every_drill_is_chosen_and_completed_by_keyboard_alone(launch, skill):
    robot = launch()
    tab_to(robot, robot.window.tabs["drill"])
    robot.key(Qt.Key.Key_Space)
    drill = robot.window.screens["drill"]
    tab_to(robot, drill.menu.skills["best-five"])
    goal = drill.menu.skills[skill]

    def way_to_goal():
        return goal.mapTo(drill, QPoint()) - robot.window.focusWidget().mapTo(drill, QPoint())

    for _ in SKILLS:
        if way := way_to_goal():
            across = Qt.Key.Key_Right if way.x() > 0 else Qt.Key.Key_Left
            robot.key(Qt.Key.Key_Down if way.y() > 0 else across)
    robot.key("3")
    # A run goes on alike in every drill that is not serial, so one of those is enough to finish.
    whole = SKILLS[skill].serial or skill == "best-five"
    asked = 0
    while drill.table.isVisible():
        robot.answer(rightly=asked != 1, by_keys=True)
        assert robot.table.run.question.skill == skill
        asked += 1
        robot.key(ENTER if whole or asked < 3 else Qt.Key.Key_Escape)
    assert asked >= 10 if whole else asked == 3
    assert drill.summary.banner.score.text == f"{asked - 1} of {asked}"
    robot.key(ENTER)
    robot.answer(rightly=True, by_keys=True)
    robot.key(ENTER)
    robot.key(Qt.Key.Key_Escape)
    assert drill.menu.isVisible()


@pytest.mark.parametrize("skill", SKILLS)
def test_every_drill_is_answered_by_mouse_and_a_miss_links_to_its_lesson(launch, skill):
    robot = launch()
    drill = start(robot, skill, 2)
    robot.answer(rightly=True)
    assert not drill.table.explanation.lesson_button.isVisible()
    robot.click(drill.table.next_button)
    robot.answer(rightly=False)
    lessons = []
    robot.window.context.lesson_requested.connect(lessons.append)
    robot.click(drill.table.explanation.lesson_button)
    question = drill.table.run.question
    told = SKILLS[skill].explain(question, drill.table.run.answering.given)
    assert lessons == [told.lesson or SKILLS[skill].lesson]
    assert robot.window.screens["learn"].isVisible()


def test_a_hand_to_be_stopped_plays_by_itself_but_never_answers(launch, monkeypatch):
    monkeypatch.setattr(question_pane, "_STOPPABLE_FRAME_MS", 1)
    robot = launch(pace="fast")
    drill = start(robot, "spot-the-error", 1)
    asked = drill.run.answering

    def at_the_end():
        drill.table.view.finish_animation()
        return drill.table.next_button.text() == "No mistake"

    robot.wait_until(at_the_end, "the last frame")
    pause(30)
    robot.key(Qt.Key.Key_Right)
    assert asked.given is None
    robot.key(Qt.Key.Key_Left)
    robot.key("s")
    assert asked.given == (len(asked.ask.frames) - 2,)


@pytest.mark.parametrize("leave", ["End the exam", "End the sprint"])
def test_the_button_that_ends_a_run_names_what_it_ends(launch, leave):
    table = start(launch(), "bring-in", 1).table
    table.run.plan = replace(table.run.plan, leave=lambda: leave)
    table.drive(DrillRun(table.run.plan, Random(1), print))
    table.refresh()
    assert table.end_button.text() == leave
