"""Progress, Settings, Odds and the dialogs, on the tour."""

from PySide6.QtTest import QTest

from razz_trainer.odds.notation import read_spot
from razz_ui.selftest.robot import expect
from razz_ui.selftest.sightseer import Sightseer
from razz_ui.shell import about, key_help
from razz_ui.widgets.solution_view import SolutionView


def visit_progress(tour: Sightseer) -> None:
    tour.click(tour.window.tabs["progress"])
    expect(tour.window.screens["progress"].charts.isVisible(), "charts")
    tour.stop_at("progress")
    tour.click(tour.window.tabs["today"])
    tour.stop_at("today")


def visit_settings(tour: Sightseer) -> None:
    tour.click(tour.window.tabs["settings"])
    tour.click(tour.window.screens["settings"].pace.buttons["fast"])
    tour.stop_at("settings")


def visit_odds(tour: Sightseer) -> None:
    tour.click(tour.window.tabs["odds"])
    odds = tour.window.screens["odds"]

    def stop_when_worked_out(name: str) -> None:
        tour.wait_until(lambda: not odds.busy, "the odds")
        tour.stop_at(name)

    stop_when_worked_out("odds")
    expect(odds.result and odds.result.exact, "exact odds for two hands")
    visit_solver(tour)
    while odds.add_button.isEnabled():
        tour.click(odds.add_button)
        tour.click(odds.side.deck.cards[len(odds.sheet.entries)])
    tour.click(odds.side.presets["9-"])
    stop_when_worked_out("odds-full-table")
    expect(odds.result and not odds.result.exact, "sampled odds for a full table")
    QTest.keyClicks(odds.dead.line, "KKKK")
    stop_when_worked_out("odds-impossible")
    expect(odds.result is None, "a fifth king to be refused")


def visit_solver(tour: Sightseer) -> None:
    odds = tour.window.screens["odds"]
    first = odds.sheet.spot
    assert first
    odds.show_spot(read_spot(["xxK", "xx7"]))
    tour.click(odds.solve_button)
    dialog = tour.dialog()
    view = dialog.findChildren(SolutionView)[0]
    tour.wait_until(view.isVisible, "a solution")
    tour.click(view.plays[0].follow)
    tour.stop_at("odds-solve", dialog)
    dialog.close()
    odds.show_spot(first)


def visit_dialogs(tour: Sightseer) -> None:
    for name, show in {"keys": key_help.show_keys, "about": about.show_about}.items():
        show(tour.window)
        tour.stop_at(name, tour.dialog())
        tour.dialog().close()
