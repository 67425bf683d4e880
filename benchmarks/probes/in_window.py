"""The real window, on a given data folder."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

from PySide6.QtWidgets import QApplication

from razz_trainer.activities.data.user_data import UserData
from razz_ui.shell.application import create_application
from razz_ui.shell.context import Context
from razz_ui.shell.jobs.runner import close_workers
from razz_ui.shell.window import MainWindow


@contextmanager
def window_on(home: Path) -> Iterator[MainWindow]:
    create_application()
    with closing(UserData(home)) as data:
        yield MainWindow(Context(data, Random(1)))
        close_workers()


def painted_after(window: MainWindow, action: Callable[[], object]) -> float:
    began = time.perf_counter()
    action()
    QApplication.processEvents()
    window.repaint()
    return time.perf_counter() - began
