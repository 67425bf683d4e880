"""`razz-trainer --self-test`: use every screen once, on a scratch profile."""

import sys
import tempfile
import traceback
from contextlib import closing
from pathlib import Path
from random import Random

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QWidget

from razz_trainer.drills.skills import LEVELS, SKILLS
from razz_trainer.store.profile import Profile
from razz_ui import about, dialogs
from razz_ui.context import Context
from razz_ui.robot import Robot, expect
from razz_ui.table.view import TableView
from razz_ui.window import FIRST_SIZE, MainWindow

# A picture with fewer colours than this has had nothing drawn on it.
_FEWEST_COLOURS = 8


class Tour(Robot):
    def __init__(self, window: MainWindow, pictures: Path) -> None:
        super().__init__(window)
        self._pictures = pictures

    def picture(self, name: str, widget: QWidget | None = None) -> None:
        for view in self.window.findChildren(TableView):
            view.finish_animation()
        QTest.qWait(1)
        image = (widget or self.window).grab().toImage()
        small = image.scaled(96, 96)
        colours = {small.pixel(x, y) for x in range(96) for y in range(96)}
        expect(len(colours) >= _FEWEST_COLOURS, f"something to be drawn in {name}")
        expect(image.save(str(self._pictures / f"{name}.png")), f"to save {name}.png")

    def visit_home(self) -> None:
        self.picture("home")
        self.click(self.window.home.drill_button)
        expect(self.window.drill.table.isVisible(), "one click to lead to a question")
        self.click(self.window.drill.table.end_button)

    def visit_drills(self) -> None:
        drill = self.window.drill
        self.picture("drill-menu")
        for skill in SKILLS:
            self.click(drill.menu.levels[skill, LEVELS[-1]])
            self.picture(f"drill-{skill}-question")
            self.answer(rightly=True)
            self.click(drill.table.next_button)
            self.answer(rightly=False)
            self.picture(f"drill-{skill}-answer")
            self.click(drill.table.end_button)
            self.picture("drill-summary")
            self.click(drill.summary.main_button)
            self.answer(rightly=True)
            self.click(drill.table.next_button)
            self.click(drill.summary.menu_button)

    def visit_settings(self) -> None:
        self.click(self.window.tabs["settings"])
        self.click(self.window.settings.pace.buttons["fast"])
        self.picture("settings")

    def visit_play(self) -> None:
        self.click(self.window.tabs["play"])
        lobby, table = self.window.play.lobby, self.window.play.table
        self.picture("play-set-up")
        self.click(lobby.deal_button)
        self.wait_for_turn()
        self.picture("play-turn")
        self.call_down()
        if table.buttons.reveal.isEnabled():
            self.click(table.buttons.reveal)
        self.picture("play-hand-over")

    def visit_dialogs(self) -> None:
        for name, show in {"keys": dialogs.show_keys, "about": about.show_about}.items():
            show(self.window)
            dialog = next(each for each in self.window.findChildren(QDialog) if each.isVisible())
            self.picture(name, dialog)
            dialog.close()
        expect(about.NOTICES.exists() or not hasattr(sys, "frozen"), "the licence notices")


def self_test(pictures: Path) -> int:
    failures: list[BaseException] = []
    # Qt hands an error in a slot to this hook, and carries on.
    sys.excepthook = lambda kind, error, trace: failures.append(error)
    try:
        pictures.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        print(f"razz-trainer: cannot make {pictures}: {error.strerror}", file=sys.stderr)
        return 1
    try:
        with tempfile.TemporaryDirectory(prefix="razz-trainer-") as scratch:
            _take_tour(Path(scratch), pictures)
    except Exception as error:
        failures.append(error)
    report = "".join(line for failure in failures for line in traceback.format_exception(failure))
    print(report, end="", file=sys.stderr)
    # On Windows the app has no console to print to.
    (pictures / "result.txt").write_text(report or "Passed.\n", encoding="utf-8")
    print("Self-test failed." if failures else f"Self-test passed. Screenshots are in {pictures}")
    return 1 if failures else 0


def _take_tour(scratch: Path, pictures: Path) -> None:
    with closing(Profile(scratch)) as profile:
        window = MainWindow(Context(profile, Random(1)))
        window.resize(FIRST_SIZE)
        window.show()
        expect(QTest.qWaitForWindowExposed(window), "the window to open")
        tour = Tour(window, pictures)
        tour.visit_home()
        tour.visit_drills()
        tour.visit_settings()
        tour.visit_play()
        tour.visit_dialogs()
        window.close()
    with closing(Profile(scratch)) as profile:
        expect(profile.notice is None and profile.settings.pace == "fast", "settings to be kept")
        expect(all(profile.recent_score(key, LEVELS[-1]).asked == 2 for key in SKILLS), "answers")
        expect(profile.results().hands == 1, "the hand to be kept")
