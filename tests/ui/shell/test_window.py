import sys

from PySide6.QtCore import QSize

from razz_ui.design import theme
from razz_ui.screens.drill.explanation_panel import ExplanationPanel
from razz_ui.selftest import run as self_test
from razz_ui.selftest.tour import Tour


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


def test_the_self_test_fails_when_a_screen_does(dressed_app, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(ExplanationPanel, "explain", lambda *_: 1 / 0)
    monkeypatch.setattr(Tour, "take", Tour.visit_today)
    assert self_test.self_test(tmp_path) == 1
    assert "ZeroDivisionError" in capsys.readouterr().err
