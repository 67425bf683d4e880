"""A robot that stops to have what it sees photographed or measured."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog, QWidget

from razz_ui.selftest.robot import Robot, pause
from razz_ui.shell.window import MainWindow
from razz_ui.table.view import TableView


class Sightseer(Robot):
    def __init__(self, window: MainWindow, look: Callable[[str, QWidget], object]) -> None:
        super().__init__(window)
        self._look = look

    def stop_at(self, name: str, widget: QWidget | None = None) -> None:
        for view in self.window.findChildren(TableView):
            view.finish_animation()
        pause(1)
        self._look(name, widget or self.window)

    def dialog(self) -> QDialog:
        return next(each for each in self.window.findChildren(QDialog) if each.isVisible())
