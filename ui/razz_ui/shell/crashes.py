"""Log an unexpected error to a file, and show the user a plain message."""

import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtWidgets import QApplication, QMainWindow, QMessageBox, QWidget

from razz_trainer import __version__
from razz_trainer.text.language import _
from razz_ui.design.dialogs import message_box

LOG_NAME = "errors.log"
_LARGEST_LOG = 2**20


class CrashReporter:
    """Stands in for `sys.excepthook`, which Qt calls when a slot raises."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.box: QMessageBox | None = None

    def __call__(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        details = "".join(traceback.format_exception(kind, error, trace))
        log = self._log(f"{datetime.now():%Y-%m-%d %H:%M:%S} Razz Trainer {__version__}\n{details}")
        # One message at a time, however often a fault repeats.
        if self.box is not None:
            return
        text = _("What you had finished is not lost. If this keeps happening, restart the app.")
        if log:
            text += "\n\n" + _("The details, for a bug report, are in {path}").format(path=log)
        self.box = message_box(_front_window(), _("Something went wrong."), text)
        self.box.finished.connect(self._forget)
        self.box.open()

    def _forget(self) -> None:
        self.box = None

    def _log(self, entry: str) -> Path | None:
        with suppress(OSError):
            return _append(self._folder / LOG_NAME, entry)
        with suppress(OSError):
            self._folder = Path(tempfile.mkdtemp(prefix="razz-trainer-"))
            return _append(self._folder / LOG_NAME, entry)
        return None


def _front_window() -> QWidget | None:
    """The window that lends the message its look, even while another program is in front."""
    windows = (each for each in QApplication.topLevelWidgets() if isinstance(each, QMainWindow))
    return QApplication.activeWindow() or next(filter(QWidget.isVisible, windows), None)


def _append(path: Path, entry: str) -> Path:
    if path.exists() and path.stat().st_size > _LARGEST_LOG:
        path.replace(path.with_suffix(".old.log"))
    with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
        file.write(entry + "\n")
    return path
