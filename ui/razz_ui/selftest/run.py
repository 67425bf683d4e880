"""`razz-trainer --self-test`: use every screen once, with scratch data."""

import sys
import tempfile
import traceback
import warnings
from contextlib import closing
from datetime import date
from functools import partial
from pathlib import Path
from random import Random

import chardet
from PySide6.QtCore import QSaveFile
from PySide6.QtGui import QImage, QImageReader, QImageWriter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from razz_trainer.activities.data.user_data import UserData
from razz_trainer.activities.data.watch import DataWatch
from razz_trainer.activities.drill.menu import DrillChooser
from razz_trainer.activities.jobs import computation
from razz_trainer.activities.progress.report import progress_of
from razz_trainer.activities.review.hand_list import HandList
from razz_trainer.activities.worker import loaded_modules
from razz_trainer.drills.skills import LEVELS, SKILLS
from razz_trainer.history.sources import PRACTICE
from razz_trainer.text.language import ENGLISH, _
from razz_ui.design.theme import PLAIN_WINDOW
from razz_ui.selftest.robot import expect
from razz_ui.selftest.sightseer import Sightseer
from razz_ui.selftest.tour import take_tour
from razz_ui.shell import about
from razz_ui.shell.context import Context
from razz_ui.shell.jobs.runner import JobRunner, close_workers
from razz_ui.shell.language import apply_language
from razz_ui.shell.window import MainWindow

# A picture with fewer colours than this has had nothing drawn on it.
_FEWEST_COLOURS = 8
# Of 100. The default would take a third of the self-test's time.
_LIGHT_COMPRESSION = 15
# The self-test recognises its own files by this mark, and replaces no others.
_MARK = "Razz Trainer's self-test"
_WRITE = QSaveFile.OpenModeFlag.WriteOnly
_PASSED, _FAILED = "Passed.\n", f"{_MARK} failed.\n"


def _photograph(pictures: Path, name: str, widget: QWidget) -> None:
    image = widget.grab().toImage()
    small = image.scaled(96, 96)
    colours = {small.pixel(x, y) for x in range(96) for y in range(96)}
    expect(len(colours) >= _FEWEST_COLOURS, f"something to be drawn in {name}")
    path = pictures / f"{name}.png"
    if path.exists() and QImageReader(str(path)).text("Software") != _MARK:
        raise FileExistsError(_in_the_way(path))
    image.setText("Software", _MARK)
    expect(_save_png(image, path), f"to save {path.name}")


def _save_png(image: QImage, path: Path) -> bool:
    file = QSaveFile(str(path))
    writer = QImageWriter(file, b"png")
    writer.setCompression(_LIGHT_COMPRESSION)
    return file.open(_WRITE) and writer.write(image) and file.commit()


def _in_the_way(path: Path) -> str:
    return f"{path} is not from a self-test. Choose another folder."


def _is_own_result(path: Path) -> bool:
    text = path.read_text(encoding="utf-8", errors="replace")
    return text == _PASSED or text.startswith(_FAILED)


def _complain(message: str) -> int:
    print(f"razz-trainer: {message}", file=sys.stderr)
    return 1


def self_test(pictures: Path) -> int:
    apply_language(ENGLISH)
    failures: list[BaseException] = []
    # Qt hands an error in a slot to this hook, and carries on.
    sys.excepthook = lambda kind, error, trace: failures.append(error)
    result = pictures / "result.txt"
    try:
        pictures.mkdir(parents=True, exist_ok=True)
        if result.exists() and not _is_own_result(result):
            return _complain(_in_the_way(result))
    except OSError as error:
        return _complain(f"cannot use {pictures}: {error.strerror}")
    try:
        with tempfile.TemporaryDirectory(prefix="razz-trainer-") as scratch:
            _take_tour(Path(scratch), pictures)
    except Exception as error:
        failures.append(error)
    report = "".join(line for failure in failures for line in traceback.format_exception(failure))
    # On Windows the app has no console to print to.
    file, outcome = QSaveFile(str(result)), _FAILED + report if failures else _PASSED
    if file.open(_WRITE | QSaveFile.OpenModeFlag.Text):
        file.write(outcome.encode())
    if not (file.isOpen() and file.commit()):
        return _complain(f"cannot write {result}: {file.errorString()}")
    print(report, end="", file=sys.stderr)
    passed = f"Self-test passed. Screenshots are in {pictures}"
    try:
        print("Self-test failed." if failures else passed, flush=True)
    except OSError as error:
        sys.stdout = None  # or Python would try again as it exits
        return _complain(f"cannot write the output: {error.strerror}")
    return 1 if failures else 0


def _take_tour(scratch: Path, pictures: Path) -> None:
    with closing(UserData(scratch)) as data:
        data.settings.change(pace="none", sound=False)
        window = MainWindow(Context(data, Random(1)))
        window.resize(PLAIN_WINDOW)
        window.show()
        expect(QTest.qWaitForWindowExposed(window), "the window to open")
        try:
            _expect_worker(window)
            take_tour(Sightseer(window, partial(_photograph, pictures)))
            window.close()
        finally:
            close_workers()
    expect(about.NOTICES.exists() or not hasattr(sys, "frozen"), "the licence notices")
    with closing(UserData(scratch)) as data:
        _expect_kept(data)
    _expect_czech()
    _expect_code_pages()


def _expect_kept(data: UserData) -> None:
    """Check that the reopened data file holds what the tour did."""
    DataWatch(data.file).follow(lambda notice: expect(notice is None, "a sound data file"))
    expect(data.settings.current.pace == "fast", "settings to be kept")
    drills, hands = DrillChooser(data.learner, Random()), HandList(data.learner)
    progress = progress_of(data.learner, date.today(), period=0)
    expect(all(drills.levels(key)[LEVELS[-1]].score for key in SKILLS), "answers in every drill")
    expect(progress and all(each.tally.asked >= 2 for each in progress.skills), "all the answers")
    hands.take_in_new_hands()
    hands.narrow({"source": PRACTICE}, starred=False)
    expect(hands.figures().hands == 1, "the hand to be kept")


def _expect_worker(window: MainWindow) -> None:
    """Check that the app can start a worker process, and that the worker does not import Qt."""
    runner, modules = JobRunner(window), list[str]()
    runner.run(computation(loaded_modules), modules.extend)
    runner.finish()
    expect(modules and "PySide6" not in modules, "a worker process without Qt")


def _expect_code_pages() -> None:
    """Check that chardet's models are bundled and intact. A damaged one only gives a warning."""
    samples = {
        "cp1250": "Příliš žluťoučký kůň úpěl ďábelské ódy",
        "cp1251": "Игрок сбросил карты и вышел из-за стола",
        "cp1252": "Le garçon a misé à côté de François",
    }
    with warnings.catch_warnings(action="error"):
        for code_page, text in samples.items():
            data = text.encode(code_page)
            found = chardet.detect(data, include_encodings=list(samples))["encoding"]
            expect(found and data.decode(found) == text, f"{code_page} to be told from the others")


def _expect_czech() -> None:
    """Check that both Czech catalogues are bundled: ours, and Qt's own."""
    english = _("Settings"), QApplication.translate("QPlatformTheme", "Cancel")
    apply_language("cs")
    czech = _("Settings"), QApplication.translate("QPlatformTheme", "Cancel")
    apply_language("en")
    expect(not set(english) & set(czech), "the Czech translations")
