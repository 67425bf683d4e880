"""The arrow keys move the focus to the button that lies that way, in every window of the app."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QCheckBox, QScrollArea, QWidget

from razz_ui.design.controls import Button
from razz_ui.design.scale import Gap

_UP_OR_DOWN = Qt.Key.Key_Up, Qt.Key.Key_Down
_BACKWARDS = Qt.Key.Key_Up, Qt.Key.Key_Left
_ARROWS = *_UP_OR_DOWN, Qt.Key.Key_Left, Qt.Key.Key_Right
_DRIFT_COST = 3  # of a pixel sideways, against one in the arrow's direction


class ArrowKeys(QObject):
    """Qt would follow the order of Tab. Only the button in focus is watched, which costs least."""

    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        app.focusChanged.connect(self._follow)

    def _follow(self, old: QWidget | None, new: QWidget | None) -> None:
        if old:
            old.removeEventFilter(self)
        if isinstance(new, Button | QCheckBox):
            new.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        if event.key() not in _ARROWS or not isinstance(watched, QAbstractButton):
            return False
        if target := _neighbour(watched, event.key()):
            focus_in_view(target)
            # Among buttons of which one is chosen, the choice goes with the focus.
            if (group := watched.group()) and group is target.group() and group.exclusive():
                target.click()
        return True


def focus_in_view(control: QWidget) -> None:
    control.setFocus(Qt.FocusReason.TabFocusReason)
    for area in _ancestors(control):
        if isinstance(area, QScrollArea):
            area.ensureWidgetVisible(control, Gap.NONE, 2 * Gap.HUGE)


def focus_first_button(page: QWidget) -> None:
    """Enter a page's buttons at the one marked as next, or else at the first of its content."""
    for area in page.findChildren(QScrollArea):
        if buttons := sorted(_buttons_in(area), key=_reading_order):
            coming = (each for each in buttons if each.property("tone") == "next")
            focus_in_view(next(coming, buttons[0]))
            return


def _neighbour(start: QWidget, arrow: int) -> QAbstractButton | None:
    """The nearest button that way, in the smallest part of the window that has one."""
    here, around = _turned(_place(start), arrow), list(_ancestors(start))
    for part in around:
        costs: dict[QAbstractButton, tuple[int, int]] = {}
        for button in _buttons_in(part):
            there = _turned(_reachable_part(button, around), arrow)
            ahead = there.left() - here.right()
            drift = max(there.top() - here.bottom(), here.top() - there.bottom(), 0)
            if ahead > 0 and (arrow in _UP_OR_DOWN or not drift) and not there.isEmpty():
                off_centre = abs(there.center().y() - here.center().y())
                costs[button] = ahead + _DRIFT_COST * drift, off_centre
        if costs:
            return min(costs, key=costs.__getitem__)
    return None


def _buttons_in(part: QWidget) -> list[QAbstractButton]:
    # In a group, Qt keeps the stop of Tab for one button alone.
    return [
        each
        for each in part.findChildren(QAbstractButton)
        if isinstance(each, Button | QCheckBox)
        and each.isVisible()
        and each.isEnabled()
        and each.window() is part.window()
        and (each.focusPolicy() != Qt.FocusPolicy.NoFocus or each.group())
    ]


def _reachable_part(button: QWidget, around: list[QWidget]) -> QRect:
    """What is scrolled out of view is reached only from within its own area."""
    place = _place(button)
    for area in _ancestors(button):
        if isinstance(area, QScrollArea) and area not in around:
            place &= _place(area)
    return place


def _ancestors(widget: QWidget) -> Iterator[QWidget]:
    while not widget.isWindow() and (parent := widget.parentWidget()):
        yield (widget := parent)


def _place(widget: QWidget) -> QRect:
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def _reading_order(widget: QWidget) -> tuple[int, int]:
    place = _place(widget)
    return place.top(), place.left()


def _turned(place: QRect, arrow: int) -> QRect:
    """A place as it would lie if the arrow pointed right."""
    if arrow in _UP_OR_DOWN:
        place = QRect(place.y(), place.x(), place.height(), place.width())
    if arrow in _BACKWARDS:
        place = QRect(-place.right(), place.y(), place.width(), place.height())
    return place
