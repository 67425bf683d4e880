"""The transparent button that gives a seat or a card its focus, keys and accessible name."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton, QWidget

from razz_ui.design import palette
from razz_ui.design.scale import Radius
from razz_ui.table import colours

ARROWS: dict[int, QPoint] = {
    Qt.Key.Key_Left: QPoint(-1, 0),
    Qt.Key.Key_Right: QPoint(1, 0),
    Qt.Key.Key_Up: QPoint(0, -1),
    Qt.Key.Key_Down: QPoint(0, 1),
}

# It names every state, so that the app's own button style cannot show through.
STYLE = f"""
QPushButton, QPushButton:disabled {{
    background: transparent; border: 2px solid transparent; border-radius: {Radius.TILE}px;
    outline: none; margin: 0; padding: 0; min-width: 0; min-height: 0;
}}
QPushButton:enabled:hover {{
    background: {colours.HOVERED}; border-color: {colours.HOVERED_EDGE};
}}
QPushButton:enabled:pressed {{ background: {colours.PRESSED}; }}
QPushButton:enabled:focus {{ border: 3px solid {palette.ACCENT}; }}
"""


class TableButton(QPushButton):
    def __init__(self, number: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.number = number
        self.setAutoDefault(False)
        self.setStyleSheet(STYLE)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.stand_for(None)

    def stand_for(self, name: str | None, pickable: bool = False) -> None:
        """Set the accessible name to that of a seat or a card, or hide the button if it is None."""
        self.setAccessibleName(name or "")
        self.setEnabled(pickable)
        # A click takes no focus, so the ring shows only for those who use the keyboard.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if pickable else Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not pickable)
        self.setVisible(name is not None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            super().keyPressEvent(event)
        else:
            event.ignore()


def next_in_direction(buttons: list[TableButton], arrow: QPoint) -> TableButton:
    """The focused button's neighbour around the table that lies in the arrow's direction."""
    focused = next((index for index, button in enumerate(buttons) if button.hasFocus()), None)
    if focused is None:
        return buttons[0]
    here = buttons[focused].geometry().center()

    def alignment(button: TableButton) -> float:
        way = button.geometry().center() - here
        return QPoint.dotProduct(way, arrow) / max(way.manhattanLength(), 1)

    return max(buttons[(focused + 1) % len(buttons)], buttons[focused - 1], key=alignment)
