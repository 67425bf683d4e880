"""The main window: the menus, the top bar, and one screen at a time."""

from collections.abc import Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QByteArray, QMimeData, QSize, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QMainWindow

from razz_trainer.text.language import _, pgettext
from razz_ui.design import theme
from razz_ui.design.boxes import STRETCH, Sides, column, frame, row, scale_gaps
from razz_ui.design.controls import Button, label
from razz_ui.design.dialogs import message_box
from razz_ui.design.scale import Gap
from razz_ui.screens.today.screen import HomeScreen
from razz_ui.shell.banner import Banner
from razz_ui.shell.closing import may_close
from razz_ui.shell.context import Context
from razz_ui.shell.keys import ControlDigits, key_name
from razz_ui.shell.language import apply_language
from razz_ui.shell.menus import build_menus
from razz_ui.shell.page import Page, Pages

if TYPE_CHECKING:
    from razz_trainer.odds.spot import Spot
    from razz_ui.screens.drill.screen import DrillScreen
    from razz_ui.screens.exam.screen import ExamScreen
    from razz_ui.screens.learn.screen import LearnScreen
    from razz_ui.screens.odds.screen import OddsScreen
    from razz_ui.screens.play.screen import PlayScreen
    from razz_ui.screens.progress.screen import ProgressScreen
    from razz_ui.screens.reference.screen import ReferenceScreen
    from razz_ui.screens.review.screen import ReviewScreen
    from razz_ui.screens.settings.screen import SettingsScreen

FIRST_SIZE = QSize(1280, 800)
# A screen with no tab of its own, and the tab that it belongs to.
_UNDER = {"reference": "learn"}

Screen = TypeVar("Screen", bound=Page)


class MainWindow(QMainWindow):
    """A screen is imported and built when it is first opened, to keep the start quick."""

    # Through a signal, an error reaches the crash reporter, and never unwinds Qt's event handling.
    key_pressed = Signal(str)
    _import_requested = Signal(object)  # paths, or text

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self._language = context.settings.language
        self._look: tuple[float, int] | None = None
        self._shown = "home"
        self.setWindowTitle("Razz Trainer")
        self.setMinimumSize(theme.SMALLEST_WINDOW)
        if not self.restoreGeometry(QByteArray.fromBase64(context.settings.window.encode())):
            self.resize(FIRST_SIZE.boundedTo(self.screen().availableSize()))
        self.setAcceptDrops(True)
        self._dress()
        self._build({})
        self.key_pressed.connect(lambda key: self.screens.press(key))
        self._control_digits = ControlDigits(self)
        self._control_digits.pressed.connect(self._open_by_number)
        # Queued, so that the program that a file was dragged from need not wait for the import.
        self._import_requested.connect(self._import, Qt.ConnectionType.QueuedConnection)
        context.screen_requested.connect(self.open)
        context.odds_requested.connect(self._open_odds)
        context.exam_running.connect(self._hold_on_exam)
        context.lesson_requested.connect(self._open_lesson)
        context.drill_requested.connect(self._start_drill)
        # Queued, as these may replace the very control that asked.
        context.settings_changed.connect(self._follow_settings, Qt.ConnectionType.QueuedConnection)
        context.data_replaced.connect(self._start_over, Qt.ConnectionType.QueuedConnection)

    def _build(self, old_screens: Mapping[str, Page]) -> None:
        names = {
            "home": _("Today"),
            "learn": _("Learn"),
            "drill": _("Drill"),
            "play": _("Play"),
            "review": pgettext("screen", "Review"),
            "odds": _("Odds"),
            "exam": _("Exam"),
            "progress": _("Progress"),
            "settings": _("Settings"),
        }
        self.tabs = {
            key: Button(text, partial(self.open, key), "tab") for key, text in names.items()
        }
        for tab in self.tabs.values():
            tab.setCheckable(True)
        *places, settings = self.tabs.values()
        brand = row(label("Razz Trainer", "brand"), margins=Sides(right=Gap.WIDE))
        top = frame(
            row(
                brand,
                *places,
                STRETCH,
                settings,
                gap=Gap.SMALL,
                margins=Sides(left=Gap.WIDE, right=Gap.MEDIUM),
            ),
            "top",
        )
        self.banner = Banner(self.context)
        self.screens = Pages(self.context)
        body = column(top, self.banner, self.screens, gap=Gap.NONE)
        body.setStretchFactor(self.screens, 1)
        self.setCentralWidget(frame(body))
        self.setMenuBar(build_menus(self, self.context, names))
        scale_gaps(self, theme.scale_for(self.size()))
        self.context.profile.on_notice = self.banner.show_notice
        self.banner.show_notice(self.context.profile.notice)
        for name, old in old_screens.items():
            getattr(self, name).take_over(old)
        self.open(self._shown)

    @cached_property
    def learn(self) -> "LearnScreen":
        from razz_ui.screens.learn.screen import LearnScreen

        return self._adopt(LearnScreen(self.context))

    @cached_property
    def reference(self) -> "ReferenceScreen":
        from razz_ui.screens.reference.screen import ReferenceScreen

        return self._adopt(ReferenceScreen(self.context))

    @cached_property
    def drill(self) -> "DrillScreen":
        from razz_ui.screens.drill.screen import DrillScreen

        return self._adopt(DrillScreen(self.context))

    @cached_property
    def play(self) -> "PlayScreen":
        from razz_ui.screens.play.screen import PlayScreen

        return self._adopt(PlayScreen(self.context))

    @cached_property
    def review(self) -> "ReviewScreen":
        from razz_ui.screens.review.screen import ReviewScreen

        return self._adopt(ReviewScreen(self.context))

    @cached_property
    def odds(self) -> "OddsScreen":
        from razz_ui.screens.odds.screen import OddsScreen

        return self._adopt(OddsScreen(self.context))

    @cached_property
    def exam(self) -> "ExamScreen":
        from razz_ui.screens.exam.screen import ExamScreen

        return self._adopt(ExamScreen(self.context))

    @cached_property
    def progress(self) -> "ProgressScreen":
        from razz_ui.screens.progress.screen import ProgressScreen

        return self._adopt(ProgressScreen(self.context))

    @cached_property
    def settings(self) -> "SettingsScreen":
        from razz_ui.screens.settings.screen import SettingsScreen

        return self._adopt(SettingsScreen(self.context))

    @cached_property
    def home(self) -> HomeScreen:
        return self._adopt(HomeScreen(self.context))

    def open(self, key: str) -> None:
        if not self.tabs["home"].isEnabled() and key != self._shown:
            return
        if key == "import":
            self.open("review")
            self.review.files.choose_files()
            return
        if key == "first-hand":
            self.play.start_first()
            key = "play"
        self._shown = key
        for name, tab in self.tabs.items():
            tab.setChecked(name == _UNDER.get(key, key))
        self.screens.turn_to(getattr(self, key))

    def _open_by_number(self, number: int) -> None:
        *places, _settings = self.tabs
        if 1 <= number <= len(places):
            self.open(places[number - 1])

    def _adopt(self, screen: Screen) -> Screen:
        self.screens.add(screen)
        scale_gaps(screen, theme.scale_for(self.size()))
        return screen

    def _hold_on_exam(self, running: bool) -> None:
        for name, tab in self.tabs.items():
            tab.setEnabled(name == "exam" or not running)

    def _open_lesson(self, key: str) -> None:
        self.learn.open_lesson(key)
        self.open("learn")

    def _open_odds(self, spot: "Spot") -> None:
        # In this order, since opening gives the focus back to a field that the new spot may lack.
        self.open("odds")
        self.odds.show_spot(spot)

    def _import(self, source: list[Path] | str) -> None:
        self.open("review")
        if self._shown == "review":
            self.review.files.take(source)

    def _start_drill(self, skill: str, trap: str | None) -> None:
        self.drill.start_at_own_level(skill, trap)
        self.open("drill")

    def _follow_settings(self) -> None:
        self._dress()
        if self.context.settings.language != self._language:
            self._rebuild(keep_places=True)

    def _start_over(self, heading: str, message: str) -> None:
        self._dress()
        self._rebuild(keep_places=False)
        message_box(self, heading, message).open()

    def _rebuild(self, *, keep_places: bool) -> None:
        if self.context.settings.language != self._language:
            self._language = self.context.settings.language
            apply_language(self._language)
        # Until Qt deletes the old screens, nothing may show them or take them for the new.
        if old := self.takeCentralWidget():
            old.hide()
            old.deleteLater()
        del self.screens
        built = {name: each for name, each in vars(self).items() if isinstance(each, Page)}
        for name in built:
            delattr(self, name)
        self._build(built if keep_places else {})

    def _dress(self) -> None:
        look = theme.scale_for(self.size()), self.context.settings.text_size
        if look != self._look:
            self._look = look
            self.setStyleSheet(theme.style_sheet(*look))
            scale_gaps(self, look[0])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste) and self._shown == "review":
            if source := _importable(QGuiApplication.clipboard().mimeData()):
                self._import_requested.emit(source)
        elif key := key_name(event):
            self.key_pressed.emit(key)
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if self.tabs["review"].isEnabled() and _importable(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        # Never a move, after which the other program would delete the file.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self._import_requested.emit(_importable(event.mimeData()))

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._control_digits)
        super().showEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._dress()
        super().resizeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if "play" in vars(self):
            self.play.leave()
        geometry = bytes(self.saveGeometry().toBase64().data()).decode()
        self.context.profile.change_settings(window=geometry)
        event.setAccepted(may_close(self, self.context))


def _importable(data: QMimeData | None) -> list[Path] | str:
    """Of a drop or the clipboard. An address on the web is only text, and is never opened."""
    if data is None:
        return ""
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()] or data.text()
