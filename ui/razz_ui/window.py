"""The main window: the menus, the top bar, and one screen at a time."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QByteArray, QSize, Signal
from PySide6.QtGui import QAction, QCloseEvent, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QMenu

from razz_trainer.text.language import _
from razz_ui import dialogs, theme
from razz_ui.about import show_about
from razz_ui.context import Context
from razz_ui.screens.home import HomeScreen
from razz_ui.screens.page import Page, Pages, key_name
from razz_ui.screens.settings import SettingsScreen, aid_names
from razz_ui.widgets.banner import Banner
from razz_ui.widgets.boxes import STRETCH, column, frame, row, scale_gaps
from razz_ui.widgets.controls import Button, label

if TYPE_CHECKING:
    from razz_ui.screens.drill import DrillScreen
    from razz_ui.screens.play import PlayScreen

FIRST_SIZE = QSize(1280, 800)

Screen = TypeVar("Screen", bound=Page)


class MainWindow(QMainWindow):
    """A screen is imported and built when it is first opened, to keep the start quick."""

    # Through a signal, an error reaches the crash reporter, and never unwinds Qt's event handling.
    key_pressed = Signal(str)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self._scale = 1.0
        self.setWindowTitle("Razz Trainer")
        self.setMinimumSize(theme.SMALLEST_WINDOW)
        self.setStyleSheet(theme.style_sheet(self._scale))

        names = {
            "home": _("Home"),
            "drill": _("Drill"),
            "play": _("Play"),
            "settings": _("Settings"),
        }
        self.tabs = {
            key: Button(text, partial(self.open, key), "tab") for key, text in names.items()
        }
        for tab in self.tabs.values():
            tab.setCheckable(True)
        *places, settings = self.tabs.values()
        brand = row(label("Razz Trainer", "brand"), margins=(0, 0, 24, 0))
        top = frame(row(brand, *places, STRETCH, settings, gap=4, margins=(18, 0, 8, 0)), "top")
        self.banner = Banner()
        self.screens = Pages(context)
        self.key_pressed.connect(self.screens.press)
        body = column(top, self.banner, self.screens, gap=0)
        body.setStretchFactor(self.screens, 1)
        self.setCentralWidget(frame(body))
        self._build_menus(names)

        context.profile.on_notice = self.banner.show_notice
        self.banner.show_notice(context.profile.notice)
        if not self.restoreGeometry(QByteArray.fromBase64(context.settings.window.encode())):
            self.resize(FIRST_SIZE.boundedTo(self.screen().availableSize()))
        self.open("home")

    @cached_property
    def home(self) -> HomeScreen:
        return self._adopt(HomeScreen(self.context, self._first_question, self._first_hand))

    @cached_property
    def drill(self) -> "DrillScreen":
        from razz_ui.screens.drill import DrillScreen

        return self._adopt(DrillScreen(self.context))

    @cached_property
    def play(self) -> "PlayScreen":
        from razz_ui.screens.play import PlayScreen

        return self._adopt(PlayScreen(self.context))

    @cached_property
    def settings(self) -> SettingsScreen:
        return self._adopt(SettingsScreen(self.context))

    def open(self, key: str) -> None:
        for name, tab in self.tabs.items():
            tab.setChecked(name == key)
        self.screens.turn_to(getattr(self, key))

    def _adopt(self, screen: Screen) -> Screen:
        self.screens.add(screen)
        scale_gaps(screen, self._scale)
        return screen

    def _first_question(self) -> None:
        self.drill.start_first()
        self.open("drill")

    def _first_hand(self) -> None:
        self.play.start_first()
        self.open("play")

    def _build_menus(self, screens: dict[str, str]) -> None:
        keys = QKeySequence.StandardKey
        file = self.menuBar().addMenu(_("&File"))
        settings = _add(file, _("&Settings"), partial(self.open, "settings"), "Ctrl+,")
        settings.setMenuRole(QAction.MenuRole.PreferencesRole)
        _add(file, _("&Quit"), self.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

        view = self.menuBar().addMenu(_("&View"))
        for number, key in enumerate(("home", "drill", "play"), start=1):
            _add(view, screens[key], partial(self.open, key), f"Ctrl+{number}")
        view.addSeparator()
        self._aids = {
            name: _add(view, text, partial(self._toggle, name))
            for name, text in aid_names().items()
        }
        view.aboutToShow.connect(self._tick_aids)
        view.addSeparator()
        _add(view, _("&Full screen"), self._toggle_full_screen, "F11")

        help_menu = self.menuBar().addMenu(_("&Help"))
        _add(help_menu, _("&Keys"), partial(dialogs.show_keys, self), keys.HelpContents)
        about = _add(help_menu, _("&About Razz Trainer"), partial(show_about, self))
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def _tick_aids(self) -> None:
        for name, action in self._aids.items():
            action.setCheckable(True)
            action.setChecked(getattr(self.context.settings, name))

    def _toggle(self, name: str) -> None:
        self.context.change(**{name: not getattr(self.context.settings, name)})

    def _toggle_full_screen(self) -> None:
        if self.isFullScreen():
            self.showNormal()
        else:
            self.showFullScreen()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key := key_name(event):
            self.key_pressed.emit(key)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = theme.scale_for(event.size())
        if scale != self._scale:
            self._scale = scale
            self.setStyleSheet(theme.style_sheet(scale))
            scale_gaps(self, scale)
        super().resizeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if "play" in vars(self):
            self.play.leave()
        geometry = bytes(self.saveGeometry().toBase64().data()).decode()
        self.context.profile.change_settings(window=geometry)
        super().closeEvent(event)


def _add(
    menu: QMenu, text: str, run: Callable[[], object], keys: str | QKeySequence.StandardKey = ""
) -> QAction:
    action = menu.addAction(text)
    action.setShortcut(QKeySequence(keys))
    action.triggered.connect(lambda: run())
    return action
