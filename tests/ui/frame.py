"""Checks that a page has its one title in the one place, and at most one gold button."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QLabel, QMainWindow

from razz_ui.design.scale import Gap


def frame_faults(window):
    """What is wrong with the frame of the page in a window of the plain scale."""
    if not isinstance(window, QMainWindow):
        return []
    page = window.screens.current
    titles = [each for each in _shown(page, QLabel) if each.property("role") == "page-title"]
    spots = [each.mapTo(page, QPoint()).toTuple() for each in titles if each.text()]
    gold = [
        each.text() or each.accessibleName()
        for each in _shown(page, QAbstractButton)
        if each.property("tone") == "accent"
    ]
    found = [f"several gold buttons: {gold}"] if len(gold) > 1 else []
    if spots != [(Gap.HUGE, Gap.MEDIUM)]:
        found.append(f"{_innermost(page)} has its titles at {spots}")
    return found


def _shown(page, kind):
    children = page.findChildren(kind)
    return [each for each in children if each.isVisible() and each.window() is page.window()]


def _innermost(page):
    while hasattr(page, "turn_to"):
        page = page.current
    return type(page).__name__
