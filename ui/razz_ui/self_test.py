"""`razz-trainer --self-test`: use every screen once, on a scratch profile."""

import sys
import tempfile
import traceback
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from razz_trainer.drills.skills import LEVELS, SKILLS
from razz_trainer.store.profile import Profile
from razz_trainer.text.language import _
from razz_ui import about
from razz_ui.context import Context
from razz_ui.language import apply_language
from razz_ui.robot import expect
from razz_ui.tour import Tour
from razz_ui.window import FIRST_SIZE, MainWindow

# A picture with fewer colours than this has had nothing drawn on it.
_FEWEST_COLOURS = 8


def _photograph(pictures: Path, name: str, widget: QWidget) -> None:
    image = widget.grab().toImage()
    small = image.scaled(96, 96)
    colours = {small.pixel(x, y) for x in range(96) for y in range(96)}
    expect(len(colours) >= _FEWEST_COLOURS, f"something to be drawn in {name}")
    expect(image.save(str(pictures / f"{name}.png")), f"to save {name}.png")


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
        profile.change_settings(pace="none", sound=False)
        window = MainWindow(Context(profile, Random(1)))
        window.resize(FIRST_SIZE)
        window.show()
        expect(QTest.qWaitForWindowExposed(window), "the window to open")
        Tour(window, partial(_photograph, pictures)).take()
        window.close()
    expect(about.NOTICES.exists() or not hasattr(sys, "frozen"), "the licence notices")
    with closing(Profile(scratch)) as profile:
        expect(profile.notice is None and profile.settings.pace == "fast", "settings to be kept")
        expect(all(profile.recent_score(key, LEVELS[-1]).asked >= 2 for key in SKILLS), "answers")
        expect(profile.results().hands == 1, "the hand to be kept")
    _expect_czech()


def _expect_czech() -> None:
    """An installer must carry both catalogs: ours, and Qt's own."""
    english = _("Settings"), QApplication.translate("QPlatformTheme", "Cancel")
    apply_language("cs")
    czech = _("Settings"), QApplication.translate("QPlatformTheme", "Cancel")
    apply_language("en")
    expect(not set(english) & set(czech), "the Czech translations")
