from PySide6.QtCore import Qt

from razz_trainer.activities.play.paced_hand import Upcoming
from razz_trainer.activities.play.table_setup import TableSetup
from razz_trainer.strategy.reading.tracking import Reading, forget_readings


def sit(launch, *opponents):
    robot = launch(table=TableSetup(opponents).to_text())
    robot.window.open("first-hand")
    assert robot.wait_for_turn() is Upcoming.USER
    return robot, robot.window.screens["play"].table.panel


def test_advice_comes_only_on_request_and_goes_with_the_turn(launch):
    robot, panel = sit(launch, "caller", "caller")
    assert not panel.advice.isVisible()
    robot.key("h")
    robot.wait_until(panel.advice.isVisible, "advice")
    offered = [button.label for button in robot.practice.snapshot().buttons if button.enabled]
    assert panel.advice.play.text() in offered
    assert [line.name.text() for line in panel.advice.values.lines] == offered
    assert panel.advice.grid.isVisible()
    robot.key("c")
    assert not panel.advice.isVisible()


def test_a_review_has_every_decision_and_shows_the_table_as_it_was(launch):
    robot, panel = sit(launch, "caller")
    robot.call_down()
    practice = robot.practice
    own = [each for each in practice.hand.actions if each.seat == practice.user]
    robot.ask_coach()
    chips = [chip for chip in panel.verdicts.chips if chip.isVisible()]
    assert len(chips) == len(own)
    robot.click(chips[0])
    assert practice.coaching.moment.street == 3
    assert practice.coaching.moment.seats[1 - practice.user].cards[:2] == (None, None)
    lines = panel.advice.values.lines
    assert [line.name.text().endswith("play)") for line in lines] == [False, True, False]
    for line in lines:
        assert line.often.text() == f"{line.meter.share:.0%}"
    robot.key(Qt.Key.Key_Right)
    assert chips[1].isChecked()
    robot.key(Qt.Key.Key_Escape)
    assert practice.coaching.moment is None


def test_one_click_opens_the_spot_in_odds(launch):
    robot, panel = sit(launch, "caller", "caller")
    mine = sorted(card.rank for card in robot.practice.hand.seats[robot.practice.user].cards)
    robot.click(panel.odds_button)
    robot.wait_until(
        lambda: not panel.isVisible() and robot.window.screens["odds"].result, "the odds"
    )
    first, *others = robot.window.screens["odds"].sheet.spot.players
    assert sorted(first.known) == mine
    assert [(len(each.known), each.range.size) for each in others] == [(1, 2), (1, 2)]


def test_neither_the_expert_nor_the_coach_thinks_in_the_window(launch, monkeypatch):
    forget_readings()
    monkeypatch.delattr(Reading, "__init__")
    robot, panel = sit(launch, "expert", "caller")
    robot.call_down()
    robot.ask_coach()
    assert panel.advice.play.text()
