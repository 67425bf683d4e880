"""Rows and columns whose gaps grow with the window."""

from typing import NamedTuple

from PySide6.QtCore import QMargins, Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QGridLayout, QLayout, QScrollArea, QWidget

from razz_ui.design.scale import Gap


class Sides(NamedTuple):
    left: Gap = Gap.NONE
    top: Gap = Gap.NONE
    right: Gap = Gap.NONE
    bottom: Gap = Gap.NONE


STRETCH = None  # an item that takes up the spare room

Item = QWidget | QLayout | None
# One for all four sides, one across and one down, or one for each side.
Margins = Gap | tuple[Gap, Gap] | Sides


def row(*items: Item, gap: Gap = Gap.MEDIUM, margins: Margins = Gap.NONE) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, items, gap, margins)


def column(*items: Item, gap: Gap = Gap.MEDIUM, margins: Margins = Gap.NONE) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, items, gap, margins)


def even_row(*tiles: QWidget) -> QBoxLayout:
    """A row whose widgets share its width alike."""
    layout = row(gap=Gap.LARGE)
    for tile in tiles:
        layout.addWidget(tile, 1)
    return layout


def grid(gap: Gap = Gap.MEDIUM) -> QGridLayout:
    layout = QGridLayout()
    _space(layout, gap, Gap.NONE)
    return layout


def _box(
    direction: QBoxLayout.Direction, items: tuple[Item, ...], gap: Gap, margins: Margins
) -> QBoxLayout:
    box = QBoxLayout(direction)
    _space(box, gap, margins)
    for item in items:
        if item is None:
            box.addStretch(1)
        elif isinstance(item, QLayout):
            box.addLayout(item)
        else:
            box.addWidget(item)
    return box


def _space(layout: QLayout, gap: Gap, margins: Margins) -> None:
    sides = (margins,) * 4 if isinstance(margins, Gap) else (margins * 2)[:4]
    layout.setProperty("plain_spacing", [int(length) for length in (gap, *sides)])
    _scale(layout, 1.0)


def _scale(layout: QLayout, scale: float) -> None:
    if plain := layout.property("plain_spacing"):
        gap, left, top, right, bottom = (round(length * scale) for length in plain)
        layout.setSpacing(gap)
        layout.setContentsMargins(QMargins(left, top, right, bottom))


def scale_gaps(root: QWidget, scale: float) -> None:
    for layout in root.findChildren(QLayout):
        _scale(layout, scale)


def frame(layout: QLayout, role: str = "") -> QFrame:
    """Wrap a layout in a frame. `role` picks its look in the style sheet."""
    widget = QFrame()
    widget.setProperty("role", role)
    widget.setLayout(layout)
    return widget


def scrolling(layout: QLayout) -> QScrollArea:
    area = QScrollArea()
    area.setProperty("role", "bare")
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(frame(layout))
    return area
