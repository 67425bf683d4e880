"""The window's small dialogs. They return at once, so the table goes on moving behind them."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLayout, QMessageBox, QWidget

from razz_trainer.text.language import _
from razz_ui.design.boxes import STRETCH, column, row
from razz_ui.design.controls import Button
from razz_ui.design.scale import Gap


def message_box(parent: QWidget | None, heading: str, text: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle("Razz Trainer")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(heading)
    box.setInformativeText(text)
    return box


def open_dialog(parent: QWidget, title: str, content: QLayout) -> None:
    dialog = QDialog(parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(title)
    close = Button(_("Close"), dialog.accept)
    dialog.setLayout(column(content, row(STRETCH, close), gap=Gap.LARGE, margins=Gap.WIDE))
    close.setFocus()
    # On a small screen Qt narrows a dialog, and leaves it too short for its wrapped text.
    dialog.adjustSize()
    dialog.resize(dialog.width(), max(dialog.height(), dialog.heightForWidth(dialog.width())))
    dialog.open()
