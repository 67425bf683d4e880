"""Finds text that does not have the room it needs."""

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QScrollArea


def _fits(widget):
    place = QRect(widget.mapToParent(QPoint()), widget.size())
    if not widget.parentWidget().rect().contains(place):
        return False
    if widget.layout():  # its labels are measured themselves
        return True
    if isinstance(widget, QLabel) and widget.wordWrap():
        words = widget.text().replace("-", "- ").replace("\n", " ").split(" ")
        widest = max(map(widget.fontMetrics().horizontalAdvance, words))
        tall = widget.height() >= widget.heightForWidth(widget.width())
        return tall and widget.width() >= widest
    needed = widget.sizeHint()
    return widget.width() >= needed.width() and widget.height() >= widget.fontMetrics().height()


def cut_off(screen):
    kinds = (QLabel, QAbstractButton, QComboBox)
    shown = [each for kind in kinds for each in screen.findChildren(kind) if each.isVisible()]
    worded = [each for each in shown if each.property("text") or isinstance(each, QComboBox)]
    areas = [area for area in screen.findChildren(QScrollArea) if area.isVisible()]
    return [
        each.property("text") or each.accessibleName() for each in worded if not _fits(each)
    ] + ["the page" for area in areas if area.horizontalScrollBar().maximum()]
