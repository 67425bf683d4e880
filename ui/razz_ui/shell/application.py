"""The life of the application: open the data, show the window, and end the workers."""

import gc
import sys
from contextlib import closing
from functools import cache
from pathlib import Path
from random import Random

from PySide6.QtWidgets import QApplication, QProgressDialog

from razz_trainer import __version__
from razz_trainer.activities.data.folder import data_folder
from razz_trainer.activities.data.user_data import UserData
from razz_trainer.text.language import _
from razz_ui.design import theme
from razz_ui.shell.context import Context
from razz_ui.shell.crashes import CrashReporter
from razz_ui.shell.jobs.daily_backups import DailyBackups
from razz_ui.shell.jobs.runner import close_workers
from razz_ui.shell.language import apply_language
from razz_ui.shell.window import MainWindow

_STEPS, _QUIET_MS = 200, 500


def create_application() -> QApplication:
    app = QApplication([sys.argv[0], *theme.QT_ARGUMENTS])
    app.setApplicationName("Razz Trainer")
    app.setApplicationVersion(__version__)
    theme.apply(app)
    return app


def _open_data(folder: Path) -> UserData:
    """Open the data, with a dialog of its own for a long repair, as there is no window yet."""

    @cache
    def dialog() -> QProgressDialog:
        made = QProgressDialog(_("Checking and repairing your data…"), "", 0, _STEPS)
        made.setWindowTitle("Razz Trainer")
        made.setCancelButton(None)
        made.setMinimumDuration(_QUIET_MS)
        made.setModal(True)  # so that each step lets it paint
        return made

    data = UserData(folder, lambda share: dialog().setValue(int(share * (_STEPS - 1))))
    if dialog.cache_info().currsize:
        dialog().reset()
    return data


def run_application(app: QApplication) -> int:
    folder = data_folder()
    # Until the settings are read, a crash is reported in the system's language.
    apply_language("")
    sys.excepthook = reporter = CrashReporter(folder)
    try:
        with closing(_open_data(folder)) as data:
            apply_language(data.settings.current.language)
            window = MainWindow(Context(data, Random()))
            window.show()
            DailyBackups(window, data)
            gc.freeze()  # `main` has held the collector back until now
            gc.enable()
            try:
                return app.exec()
            finally:
                close_workers()
    except Exception as error:
        reporter(type(error), error, error.__traceback__)
        app.exec()  # until the message is closed
        return 1
