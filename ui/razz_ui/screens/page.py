"""The base of every page, and of a screen that turns between pages."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from razz_ui.context import Context
from razz_ui.widgets.key_button import ENTER

ESCAPE, BACKSPACE = "Escape", "Backspace"
ARROW_KEYS = {
    "Left": Qt.Key.Key_Left,
    "Right": Qt.Key.Key_Right,
    "Up": Qt.Key.Key_Up,
    "Down": Qt.Key.Key_Down,
}
_NAMED_KEYS: dict[int, str] = {
    Qt.Key.Key_Return: ENTER,
    Qt.Key.Key_Enter: ENTER,
    Qt.Key.Key_Space: ENTER,
    Qt.Key.Key_Escape: ESCAPE,
    Qt.Key.Key_Backspace: BACKSPACE,
    **{key: name for name, key in ARROW_KEYS.items()},
}
# A Czech keyboard has these letters on its number row, and the digits only with Shift.
_NUMBER_ROW = str.maketrans("+ĚŠČŘŽÝÁÍ", "123456789")
_CHORDS = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)


def key_name(event: QKeyEvent) -> str:
    """Empty for a chord or a held key: neither may answer a question or make a bet."""
    if event.isAutoRepeat() or event.modifiers() & _CHORDS:
        return ""
    return _NAMED_KEYS.get(event.key()) or event.text().upper().translate(_NUMBER_ROW)


class Page(QWidget):
    # Through a signal, an error reaches the crash reporter. Raised in an event, it can crash Qt.
    _shown = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._shown.connect(self._refresh_if_shown)
        context.settings_changed.connect(self._refresh_if_shown)

    def refresh(self) -> None:
        """Catch up with the settings and the stored results."""

    def press(self, key: str) -> None:
        """Take a key that no focused control wanted."""

    def take_focus(self) -> None:
        self.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self._shown.emit()
        super().showEvent(event)

    def _refresh_if_shown(self) -> None:
        if self.isVisible():
            self.refresh()


class Pages(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._stack = QStackedLayout(self)

    @property
    def current(self) -> Page:
        page = self._stack.currentWidget()
        assert isinstance(page, Page)
        return page

    def add(self, *pages: Page) -> None:
        for page in pages:
            self._stack.addWidget(page)

    def turn_to(self, page: Page) -> None:
        self._stack.setCurrentWidget(page)
        if self.isVisible() or not self.window().isVisible():  # never from the screen in view
            page.take_focus()

    def press(self, key: str) -> None:
        self.current.press(key)

    def take_focus(self) -> None:
        self.current.take_focus()
