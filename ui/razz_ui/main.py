"""The entry point of `razz-trainer`."""

import argparse
import os
import signal
import sys
from contextlib import closing
from functools import cache
from pathlib import Path
from random import Random

from PySide6.QtWidgets import QApplication, QProgressDialog

from razz_trainer import __version__
from razz_trainer.store.file.folders import data_folder
from razz_trainer.store.profile import Profile
from razz_trainer.text.language import ENGLISH, _
from razz_ui.design import theme
from razz_ui.shell.context import Context
from razz_ui.shell.crashes import CrashReporter
from razz_ui.shell.daily_backups import DailyBackups
from razz_ui.shell.language import apply_language
from razz_ui.shell.window import MainWindow

_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
_STEPS, _QUIET_MS = 200, 500


def main() -> int:
    parser = argparse.ArgumentParser("razz-trainer", description="Open Razz Trainer's window.")
    parser.add_argument("--version", action="version", version=f"Razz Trainer {__version__}")
    parser.add_argument(
        "--self-test",
        metavar="DIR",
        type=Path,
        help="use every screen on a scratch profile, save screenshots in DIR, and exit",
    )
    arguments = parser.parse_args()
    # Python would hold Ctrl+C back until Qt next calls it. What is finished is saved at once.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # The matrices are small, so more threads would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAY_VARIABLES)):
        if not arguments.self_test:
            sys.exit("razz-trainer: there is no display. Start it from a desktop session.")
        os.environ["QT_QPA_PLATFORM"] = "offscreen"

    app = QApplication(sys.argv[:1])
    app.setApplicationName("Razz Trainer")
    app.setApplicationVersion(__version__)
    theme.dress(app)
    if arguments.self_test:
        from razz_ui.selftest.run import self_test

        apply_language(ENGLISH)
        return self_test(arguments.self_test)
    return _run(app, data_folder())


def _open_profile(folder: Path) -> Profile:
    """Repairing a large file takes a while, and there is no window yet to show it."""

    @cache
    def dialog() -> QProgressDialog:
        made = QProgressDialog(_("Checking and repairing your data…"), "", 0, _STEPS)
        made.setWindowTitle("Razz Trainer")
        made.setCancelButton(None)
        made.setMinimumDuration(_QUIET_MS)
        made.setModal(True)  # so that each step lets it paint
        return made

    profile = Profile(folder, lambda share: dialog().setValue(int(share * (_STEPS - 1))))
    if dialog.cache_info().currsize:
        dialog().reset()
    return profile


def _run(app: QApplication, folder: Path) -> int:
    # Until the settings are read, a crash is reported in the system's language.
    apply_language("")
    sys.excepthook = reporter = CrashReporter(folder)
    try:
        with closing(_open_profile(folder)) as profile:
            apply_language(profile.settings.language)
            window = MainWindow(Context(profile, Random()))
            window.show()
            with closing(DailyBackups(profile)):
                return app.exec()
    except Exception as error:
        reporter(type(error), error, error.__traceback__)
        app.exec()  # until the message is closed
        return 1
