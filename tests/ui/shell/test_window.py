import sys

import pytest
from PySide6.QtCore import QSize

from razz_trainer.store.file.database import FILE_NAME
from razz_ui.design import theme
from razz_ui.screens.drill.explanation_panel import ExplanationPanel
from razz_ui.selftest import run as self_test
from razz_ui.shell.crashes import LOG_NAME, CrashReporter


def open_every_screen(robot):
    for tab in robot.window.tabs.values():
        robot.click(tab)
    return robot.window


def test_the_window_remembers_its_size(launch):
    window = launch().window
    window.resize(1030, 700)
    window.close()
    # The offscreen platform's screen is narrower than the window, and Qt fits the width to it.
    assert launch().window.height() == 700


def test_every_screen_fits_the_smallest_window(launch):
    window = open_every_screen(launch())
    assert window.minimumSizeHint().boundedTo(theme.SMALLEST_WINDOW) == window.minimumSizeHint()


def test_text_grows_with_the_window(launch):
    window = launch().window
    plain = window.tabs["today"].fontInfo().pixelSize()
    window.resize(QSize(3840, 2160))
    assert window.tabs["today"].fontInfo().pixelSize() >= 2 * plain


@pytest.mark.parametrize(
    ("trouble", "told"), [("damaged", "was damaged"), ("unwritable", "Nothing can be saved")]
)
def test_trouble_with_the_data_is_told_and_the_user_can_go_on(launch, home, trouble, told):
    home.mkdir()
    (home / FILE_NAME).write_bytes(b"<b>not a database</b>" * 50)
    robot = launch(folder=home if trouble == "damaged" else home / FILE_NAME / "inside")
    assert robot.window.banner.isVisible()
    assert told in robot.window.banner.message.text()
    robot.start_drill("bring-in", 1)
    robot.answer(rightly=True)
    robot.click(robot.window.tabs["today"])
    robot.window.open("first-hand")
    robot.call_down()
    assert b"<b>not a database</b>" * 50 in [file.read_bytes() for file in home.iterdir()]


def test_an_unexpected_error_is_logged_and_told_plainly(launch, home, monkeypatch):
    robot = launch()
    reporter = CrashReporter(home)
    monkeypatch.setattr(sys, "excepthook", reporter)
    monkeypatch.setattr(ExplanationPanel, "explain", lambda *_: 1 / 0)
    robot.start_drill("bring-in", 1)
    robot.key("1")
    assert "ZeroDivisionError" in (home / LOG_NAME).read_text(encoding="utf-8")
    assert str(home / LOG_NAME) in reporter.box.informativeText()
    assert "ZeroDivision" not in reporter.box.informativeText()
    reporter.box.close()


def test_an_error_while_a_page_opens_is_reported_too(launch, monkeypatch):
    robot, errors = launch(), []
    monkeypatch.setattr(sys, "excepthook", lambda kind, *_: errors.append(kind))
    monkeypatch.setattr(type(robot.window.screens["drill"].menu), "refresh", lambda _: 1 / 0)
    robot.click(robot.window.tabs["drill"])
    assert errors == [ZeroDivisionError]


def test_the_self_test_fails_when_a_screen_does(dressed_app, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(ExplanationPanel, "explain", lambda *_: 1 / 0)
    monkeypatch.setattr(
        self_test, "take_tour", lambda tour: tour.start_drill("bring-in", 1) or tour.key("1")
    )
    assert self_test.self_test(tmp_path) == 1
    assert "ZeroDivisionError" in capsys.readouterr().err
