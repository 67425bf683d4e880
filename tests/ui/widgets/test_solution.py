from concurrent.futures import CancelledError

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from razz_trainer.activities.coach.solution_sheet import form_entries, solving_job
from razz_trainer.activities.jobs import long_computation
from razz_trainer.activities.play.paced_hand import Upcoming
from razz_trainer.activities.play.table_setup import TableSetup
from razz_trainer.odds.notation import read_spot
from razz_trainer.rules.stakes import Street
from razz_ui.shell.jobs.dialog import JobDialog
from razz_ui.shell.jobs.runner import JobRunner
from razz_ui.widgets import solution_dialog
from razz_ui.widgets.solution_dialog import SolutionDialog
from tests.activities.sample_jobs import report_until_cancelled

# Sure winners and losers against a bluff-catcher, whose solution has a closed form.
POLAR = "[A23,JQK]4567", "88T9456"


def ask_to_solve(robot, *hands):
    robot.click(robot.window.tabs["odds"])
    robot.window.screens["odds"].show_spot(read_spot(hands))
    robot.click(robot.window.screens["odds"].solve_button)
    return robot.window.findChild(SolutionDialog)


def solve_with_pot(dialog, pot):
    line = dialog.form.lines["pot"]
    line.selectAll()
    QTest.keyClicks(line, pot)
    assert not dialog.view.isVisible()
    QTest.keyClick(line, Qt.Key.Key_Return)


def figure(cell):
    return float(cell.text().strip("✓ %\u00a0").replace(",", "."))


def test_a_spot_of_odds_is_solved_and_can_be_looked_through(launch):
    robot = launch()
    dialog = ask_to_solve(robot, *POLAR)
    view = dialog.view
    robot.wait_until(view.isVisible, "a solution")
    solve_with_pot(dialog, "1,0")
    robot.wait_until(view.isVisible, "a solution")
    bet = view.plays[1]
    assert (figure(bet.of_range), figure(bet.of_hand)) == pytest.approx((75, 100), abs=1)
    assert figure(bet.value) == pytest.approx(1.5, abs=0.02)
    QTest.keyClick(view.chart, Qt.Key.Key_Right)
    assert figure(bet.of_hand) == pytest.approx(50, abs=2)
    assert not view.back_button.isEnabled()
    robot.click(bet.follow)
    assert [play.name.text() for play in view.plays] == ["Fold", "Call", "Raise"]
    assert figure(view.plays[1].of_range) == pytest.approx(50, abs=2)
    robot.click(view.back_button)
    assert view.sentence.text().startswith("Bet a wheel")
    assert "only as good as its ranges" in view.footnote.text()


@pytest.mark.parametrize(("pot", "cause"), [("0", "from 0.1 to 1,000"), ("six", "six")])
def test_a_bad_pot_is_named_and_no_old_solution_stays_in_view(launch, pot, cause):
    robot = launch()
    dialog = ask_to_solve(robot, *POLAR)
    robot.wait_until(dialog.view.isVisible, "a solution")
    solve_with_pot(dialog, pot)
    assert cause in dialog.form.problem.text()
    assert not dialog.view.isVisible()


def test_a_spot_that_is_not_heads_up_is_told_why(launch):
    robot = launch()
    assert ask_to_solve(robot, "A23", "456", "789") is None
    box = robot.window.findChild(QMessageBox)
    assert "Only two players" in box.informativeText()


def test_the_solver_reports_its_progress_and_stops_when_told():
    def cancel(share):
        raise CancelledError

    with pytest.raises(CancelledError):
        solving_job(spot := read_spot(POLAR), form_entries(spot, {}))(cancel)


def test_solving_can_be_cancelled(launch, monkeypatch):
    endless = long_computation(report_until_cancelled)
    monkeypatch.setattr(solution_dialog, "solving_job", lambda *form: endless)
    robot = launch()
    dialog = ask_to_solve(robot, "[8-]x5679", "[9-]x48TJ")
    progress = QApplication.activeModalWidget()
    assert isinstance(progress, JobDialog)
    robot.click(progress.cancel_button)
    robot.wait_until(lambda: "cancelled" in dialog.form.problem.text(), "the job to stop")
    assert not dialog.view.isVisible()


def test_the_coach_offers_the_solution_on_every_street_with_the_users_own_hand(launch):
    robot = launch(table=TableSetup(("caller",)).to_text(), show_figures=True)
    robot.window.open("first-hand")
    advice, offered = robot.window.screens["play"].table.panel.coach.advice, {}
    while Street.SEVENTH not in offered:
        assert robot.wait_for_turn() is Upcoming.USER
        robot.ask_coach()
        offered[robot.practice.hand.street] = advice.solution_button.isVisible()
        if Street.SEVENTH not in offered:
            robot.key("c")
    assert [street for street, shown in offered.items() if shown] == list(Street)
    robot.click(advice.solution_button)
    view = robot.window.findChild(SolutionDialog).view
    assert view.reading.text().startswith("Your hand")
    assert "YOU" in view.heading.text()


def test_the_example_is_offered_and_the_lower_board_acts_first(launch):
    robot = launch()
    ask_to_solve(robot, "A23", "456", "789")
    box = robot.window.findChild(QMessageBox)
    robot.click(next(each for each in box.buttons() if each.text() == "Load an example"))
    example = robot.window.screens["odds"].sheet.spot
    assert [each.known for each in example.players] == [(3, 5, 7, 9), (2, 4, 6, 11)]
    dialog = ask_to_solve(robot, "[8-]x5679", "[8-]x2348")
    robot.wait_until(dialog.view.isVisible, "a solution")
    assert dialog.view.heading.text().endswith("PLAYER 2")
    assert dialog.view.situation.text().replace("\u2060", "") == (
        "Player 1: 5-6-7-9 · Player 2: 2-3-4-8 · Pot in big bets: 6.00"
    )
    robot.click(dialog.view.plays[1].follow)
    assert dialog.view.situation.text().endswith("7.00")


def test_third_street_is_solved_from_the_bring_in_that_is_typed(launch):
    robot = launch()
    dialog = ask_to_solve(robot, "xx7", "xxK")
    robot.wait_until(dialog.view.isVisible, "a solution")
    dialog.form.lines["bring_in"].setText("0.3")
    robot.click(dialog.form.button)
    robot.wait_until(dialog.view.isVisible, "a solution")
    robot.click(dialog.view.plays[0].follow)
    assert dialog.view.situation.text().endswith("0.50")


def test_an_endgame_is_solved_while_the_next_question_is_still_being_made(launch):
    robot = launch()
    robot.start_drill("endgame", 1)
    robot.wait_until(lambda: not robot.table.run.waiting, "a question")
    busy = JobRunner(robot.window)
    busy.run(long_computation(report_until_cancelled), print)
    robot.answer(rightly=False)
    assert robot.table.explanation.values.isVisible()
    robot.click(robot.table.explanation.solution_button)
    robot.wait_until(lambda: robot.window.findChild(SolutionDialog), "the solution")
    assert robot.window.findChild(SolutionDialog).view.reading.text().startswith("Your hand")
    robot.click(robot.table.end_button)
    busy.drop()
