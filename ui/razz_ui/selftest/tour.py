"""A walk through every screen. The self-test photographs it, and a test measures its labels."""

from collections.abc import Callable

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QPushButton, QWidget

from razz_trainer.drills.core.ask import Form
from razz_trainer.drills.skills import LEVELS, SKILLS
from razz_trainer.odds.notation import read_spot
from razz_trainer.rules.play.intent import Intent
from razz_ui.selftest.robot import Robot, expect, pause
from razz_ui.shell import about, key_help
from razz_ui.shell.window import MainWindow
from razz_ui.table.view import TableView
from razz_ui.widgets.solution_view import SolutionView

_PASTED = """variant = "FR"
year = 2020
month = 2
day = 20
players = ["Hero", "Zoë", "Jiří"]
antes = [2, 2, 2]
bring_in = 3
small_bet = 10
big_bet = 20
starting_stacks = [400, 400, 400]
actions = [
  "d dh p1 2s4d7c", "d dh p2 ????5h", "d dh p3 ????Kd", "p3 pb", "p1 cbr 10", "p2 cc", "p3 f",
  "d dh p1 Qh", "d dh p2 3c", "p2 cbr 10", "p1 cc", "d dh p1 Js", "d dh p2 8d", "p2 cbr 20",
  "p1 cc", "d dh p1 6s", "d dh p2 Kc", "p1 cc", "p2 cbr 20", "p1 cc", "d dh p1 9h", "d dh p2 ??",
  "p1 cc", "p2 cbr 20", "p1 cc", "p2 sm Ad6h5h3c8dKc9s", "p1 sm",
]
"""


class Tour(Robot):
    def __init__(self, window: MainWindow, look: Callable[[str, QWidget], object]) -> None:
        super().__init__(window)
        self._look = look

    def take(self) -> None:
        self.visit_today()
        self.visit_lesson("reading-a-low")
        self.visit_reference()
        self.visit_drills()
        self.visit_exam()
        self.visit_progress()
        self.visit_play()
        self.visit_settings()
        self.visit_review()
        self.visit_odds()
        self.visit_dialogs()

    def stop_at(self, name: str, widget: QWidget | None = None) -> None:
        for view in self.window.findChildren(TableView):
            view.finish_animation()
        pause(1)
        self._look(name, widget or self.window)

    def visit_today(self) -> None:
        today = self.window.screens["today"]
        self.stop_at("home")
        self.click(today.today_button)
        self.answer(rightly=False)
        self.click(self.table.end_button)
        self.click(today.runs.summary.menu_button)

    def visit_lesson(self, key: str) -> None:
        learn = self.window.screens["learn"]
        self.click(self.window.tabs["learn"])
        self.stop_at("learn")
        self.click(learn.menu.lessons[key])
        run, table = learn.run, learn.table
        assert run
        while not run.over:
            self.stop_at("lesson-task" if run.waiting else "lesson-step")
            if asked := run.answering:
                ask = asked.ask
                guess = (0,) if ask.form is Form.MOMENT else tuple(range(max(ask.count, 1)))
                self.give(table.pane, table.next_button, asked, guess)
                self.stop_at("lesson-answer")
            self.click(table.next_button)
        self.stop_at("lesson-end")
        self.click(learn.end.leave_button)

    def visit_reference(self) -> None:
        reference = self.window.screens["reference"]
        self.click(self.window.screens["learn"].menu.reference_button)
        for key, button in reference.chapter_buttons.items():
            self.click(button)
            self.stop_at(f"reference-{key}")
        QTest.keyClicks(reference.query, "8642a")
        expect(
            "8-6-4-2-A" in reference.text.toPlainText().replace("\u2060", ""), "a low to be found"
        )

    def visit_drills(self) -> None:
        drill = self.window.screens["drill"]
        for skill in SKILLS:
            self.start_drill(skill, LEVELS[-1])
            self.wait_until(lambda: drill.table.run and not drill.table.run.waiting, "a question")
            self.stop_at(f"drill-{skill}-question")
            self.answer(rightly=False)
            self.stop_at(f"drill-{skill}-answer")
            self.answer_another()
            self.click(drill.table.end_button)
            if skill == next(iter(SKILLS)):
                self.stop_at("drill-summary")
            self.click(drill.summary.menu_button)
        self.stop_at("drill-menu")

    def answer_another(self) -> None:
        self.click(self.table.next_button)
        self.answer(rightly=True)

    def visit_exam(self) -> None:
        exam = self.window.screens["exam"]
        self.click(self.window.tabs["exam"])
        self.click(exam.menu.start_button)
        self.answer(rightly=True)
        self.answer(rightly=False)
        self.stop_at("exam-question")
        self.click(exam.table.end_button)
        self.click(self._dialog().findChildren(QPushButton, "end")[0])
        self.stop_at("exam-result")
        self.click(exam.result.review_button)
        self.stop_at("exam-review")
        self.click(exam.table.next_button)
        self.click(exam.result.back_button)
        self.click(exam.menu.sprints["bring-in"])
        self.answer(rightly=True)
        self.click(self.table.end_button)
        self.stop_at("sprint-summary")
        self.click(exam.sprints.summary.menu_button)
        self.stop_at("exam")

    def visit_progress(self) -> None:
        self.click(self.window.tabs["progress"])
        expect(self.window.screens["progress"].charts.isVisible(), "charts")
        self.stop_at("progress")
        self.click(self.window.tabs["today"])
        self.stop_at("today")

    def visit_settings(self) -> None:
        self.click(self.window.tabs["settings"])
        self.click(self.window.screens["settings"].pace.buttons["fast"])
        self.stop_at("settings")

    def visit_play(self) -> None:
        self.click(self.window.tabs["play"])
        lobby, table = self.window.screens["play"].lobby, self.window.screens["play"].table
        self.stop_at("play-set-up")
        self.click(lobby.deal_button)
        self.wait_for_turn()
        self.stop_at("play-turn")
        self.ask_coach()
        self.stop_at("play-coach")
        self.call_down()
        if table.buttons.reveal.isEnabled():
            self.click(table.buttons.reveal)
        self.stop_at("play-hand-over")
        self.ask_coach()
        self.stop_at("play-review")

    def visit_review(self) -> None:
        self.click(self.window.tabs["review"])
        review = self.window.screens["review"]
        hands = review.hands
        expect(hands.table.hands.rowCount() == 1, "the practice hand to be listed")
        review.files.ask_for_text()
        self._dialog().findChildren(QPlainTextEdit)[0].setPlainText(_PASTED)
        self.stop_at("review-paste", self._dialog())
        self._dialog().accept()
        self.wait_until(lambda: hands.table.hands.rowCount() == 2, "the import")
        self.stop_at("review-report", self._dialog())
        self._dialog().close()
        self.wait_until(lambda: not hands.grader.busy, "the coach to look at the hands")
        self.stop_at("review")
        self.click(hands.views.buttons["figures"])
        self.stop_at("review-figures")
        self.click(hands.views.buttons["list"])
        hands.table.selectRow(1)
        self.click(hands.open_button)
        replay = review.replay
        self.wait_until(replay.panel.verdicts.isVisible, "the coach's verdicts")
        self.click(replay.panel.verdicts.chips[2])
        expect(replay.panel.advice.values.isVisible(), "the values of the plays")
        self.stop_at("review-replay")
        self.click(replay.play)
        self.wait_until(lambda: review.current is not replay, "a table to play on")
        self.wait_until(review.table.buttons.betting[Intent.STAY].isEnabled, "a turn")
        self.stop_at("review-play-on")
        self.click(review.table.panel.change_button)
        self.click(replay.panel.verdicts.chips[-1])
        self.stop_at("review-solved")
        self.click(replay.panel.advice.solution_button)
        self.stop_at("solution", self._dialog())
        self._dialog().close()
        self.click(replay.panel.tabs.buttons["note"])
        while replay.steps["Down"].isEnabled():
            self.click(replay.steps["Down"])
        self.stop_at("review-note")
        self.click(replay.back_button)

    def visit_odds(self) -> None:
        self.click(self.window.tabs["odds"])
        odds = self.window.screens["odds"]

        def stop_when_worked_out(name: str) -> None:
            self.wait_until(lambda: not odds.busy, "the odds")
            self.stop_at(name)

        stop_when_worked_out("odds")
        expect(odds.result and odds.result.exact, "exact odds for two hands")
        self.visit_solver()
        while odds.add_button.isEnabled():
            self.click(odds.add_button)
            self.click(odds.side.deck.cards[len(odds.sheet.entries)])
        self.click(odds.side.presets["9-"])
        stop_when_worked_out("odds-full-table")
        expect(odds.result and not odds.result.exact, "sampled odds for a full table")
        QTest.keyClicks(odds.dead.line, "KKKK")
        stop_when_worked_out("odds-impossible")
        expect(odds.result is None, "a fifth king to be refused")

    def visit_solver(self) -> None:
        odds = self.window.screens["odds"]
        first = odds.sheet.spot
        assert first
        odds.show_spot(read_spot(["xxK", "xx7"]))
        self.click(odds.solve_button)
        dialog = self._dialog()
        view = dialog.findChildren(SolutionView)[0]
        self.wait_until(view.isVisible, "a solution")
        self.click(view.plays[0].follow)
        self.stop_at("odds-solve", dialog)
        dialog.close()
        odds.show_spot(first)

    def visit_dialogs(self) -> None:
        for name, show in {"keys": key_help.show_keys, "about": about.show_about}.items():
            show(self.window)
            self.stop_at(name, self._dialog())
            self._dialog().close()

    def _dialog(self) -> QDialog:
        return next(each for each in self.window.findChildren(QDialog) if each.isVisible())
