"""What a key press means, whatever the keyboard's layout."""

import sys

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication

from razz_ui.design.key_button import ENTER
from razz_ui.shell.page import ARROW_KEYS, BACKSPACE, ESCAPE

_NAMED_KEYS: dict[int, str] = {
    Qt.Key.Key_Return: ENTER,
    Qt.Key.Key_Enter: ENTER,
    Qt.Key.Key_Space: ENTER,
    Qt.Key.Key_Escape: ESCAPE,
    Qt.Key.Key_Backspace: BACKSPACE,
    **{key: name for name, key in ARROW_KEYS.items()},
}
_CONTROL = Qt.KeyboardModifier.ControlModifier  # Command, on a Mac
_CHORDS = _CONTROL | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
# The keys 1 to 9 of the digit row, by their place: a Mac's virtual keys, and else scan codes.
_DIGIT_ROWS = {"darwin": (18, 19, 20, 21, 23, 22, 26, 28, 25), "win32": tuple(range(2, 11))}
_XKB_DIGIT_ROW = tuple(range(10, 19))


def key_name(event: QKeyEvent) -> str:
    """The name of the key pressed.

    It is "" for a chord or a held key, since neither may answer a question or make a bet.
    """
    if event.isAutoRepeat() or event.modifiers() & _CHORDS:
        return ""
    return _NAMED_KEYS.get(event.key()) or _digit(event) or event.text().upper()


def _digit(event: QKeyEvent) -> str:
    """The digit on a key, or "".

    The digit row is also known by position, since Czech and French keyboards need Shift for digits.
    """
    if Qt.Key.Key_0 <= event.key() <= Qt.Key.Key_9:
        return chr(event.key())
    place = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    row = _DIGIT_ROWS.get(sys.platform, _XKB_DIGIT_ROW)
    return str(row.index(place) + 1) if place in row else ""


def chord_label(keys: str | QKeySequence.StandardKey) -> str:
    """A shortcut as this system writes it: Ctrl+F is ⌘F on a Mac."""
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


class ControlDigits(QObject):
    """Catches Ctrl with a digit's key where no shortcut took it, before a control can."""

    pressed = Signal(int)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        digit = _digit(event) if event.modifiers() & _CHORDS == _CONTROL else ""
        if not digit or QApplication.activePopupWidget():
            return False
        self.pressed.emit(int(digit))
        return True
