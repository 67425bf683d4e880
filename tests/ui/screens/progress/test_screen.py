from datetime import date, timedelta

from PySide6.QtCore import Qt

from razz_trainer.text.numbers import date_label
from razz_ui.design.controls import select
from tests.store.stores import store_answer


def days_ago(days):
    return date.today() - timedelta(days)


def open_charts(robot):
    learner = robot.window.context.data.learner
    store_answer(learner, days_ago(20), "first-actor", seconds=9, miss="pair-missed")
    store_answer(learner, days_ago(2), seconds=1)
    for miss in None, "suit-order", "suit-order":
        store_answer(learner, days_ago(0), seconds=2, miss=miss)
    robot.window.open("progress")
    return robot.window.screens["progress"].charts


def figures(charts):
    return [tile.figure.text() for tile in charts.figures]


def test_the_empty_screen_leads_to_the_drills(launch):
    robot = launch()
    robot.window.open("progress")
    robot.key(Qt.Key.Key_Return)
    assert robot.window.screens["drill"].isVisible()


def test_the_figures_follow_the_period_and_the_skill(launch):
    robot = launch()
    charts = open_charts(robot)
    assert figures(charts) == ["5", "40%", "3.2\xa0s", "3"]
    select(charts.skill, "first-actor")
    assert figures(charts) == ["1", "0%", "9.0\xa0s", "1"]
    robot.click(charts.period.buttons[7])
    assert figures(charts) == ["0", "–", "–", "0"]
    assert not any(each.isVisible() for each in charts.misconceptions.rows)
    assert not robot.window.grab().isNull()


def test_the_arrows_read_a_chart_in_words(launch):
    robot = launch()
    charts = open_charts(robot)
    assert charts.accuracy.reading.text().endswith("33% right (1 of 3)")
    charts.accuracy.chart.setFocus()
    robot.key(Qt.Key.Key_Left)
    assert charts.speed.reading.text() == f"{date_label(days_ago(2))} · 1.0 s a question"
    assert "0% right (0 of 1)" in charts.accuracy.chart.accessibleDescription()


def test_the_commonest_mistake_has_a_button_that_drills_it(launch):
    robot = launch()
    first = open_charts(robot).misconceptions.rows[0]
    assert first.title.text() == "Mixing up the order of suits"
    robot.click(first.button)
    question = robot.window.screens["drill"].run.question
    assert (question.skill, "suit" in question.traps) == ("bring-in", True)


def test_the_main_button_drills_the_weakest_skill_of_the_period(launch):
    robot = launch()
    open_charts(robot)  # none right of first to act, and two of four bring-ins
    robot.key(Qt.Key.Key_Return)
    assert robot.table.run.question.skill == "first-actor"
