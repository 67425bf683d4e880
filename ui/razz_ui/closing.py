"""Closing the window."""

from PySide6.QtWidgets import QWidget

from razz_ui.context import Context


def may_close(window: QWidget, context: Context) -> bool:
    return True
