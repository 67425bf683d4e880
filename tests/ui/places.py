"""After a change of language, a screen must read as if the user had begun in that language."""

import re

from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QTextEdit,
    QWidget,
)

from razz_ui.selftest.robot import pause
from razz_ui.shell.jobs.runner import JobRunner
from razz_ui.shell.language import apply_language
from razz_ui.table.view import TableView

_READINGS = {
    QLabel: lambda label: re.sub(r"\d+[,:]\d+(?=\ss)|\d+:\d\d", "a time", label.text()),
    QLineEdit: QLineEdit.text,
    QComboBox: QComboBox.currentText,
    QTextEdit: QTextEdit.toPlainText,
    QPlainTextEdit: QPlainTextEdit.toPlainText,
    QAbstractButton: lambda button: (button.text(), button.isChecked(), button.isEnabled()),
    TableView: lambda table: table.shown,
}


def on_screen(robot):
    screen = robot.window.screens.current
    pause(1)
    robot.wait_until(lambda: not any(each.busy for each in screen.findChildren(JobRunner)), "quiet")
    return sorted(
        repr(read(widget))
        for widget in screen.findChildren(QWidget)
        for kind, read in _READINGS.items()
        if isinstance(widget, kind) and widget.isVisible()
    )


def switch(robot, language):
    """As the user does it: to Settings and back."""
    window = robot.window
    name = window.shown
    window.open("settings")
    old = window.screens["settings"]
    robot.click(old.language.buttons[language])
    robot.wait_until(lambda: window.screens["settings"] is not old, "new screens")
    pause(1)  # in which the old ones are deleted
    window.open(name)


def check_place_is_kept(launch, folder, go_there):
    """`go_there` may return a way to go on, after which the two must still agree."""
    seen = {}
    for language in "en", "cs":
        apply_language(language)
        robot = launch(folder=folder / language, language=language)
        go_on = go_there(robot)
        if language == "en":
            switch(robot, "cs")
        seen[language] = [on_screen(robot)]
        if go_on:
            go_on()
            seen[language].append(on_screen(robot))
        robot.window.hide()
    assert seen["en"] == seen["cs"]
