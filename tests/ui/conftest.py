from random import Random

import pytest

from razz_trainer.store.profile import Profile
from razz_ui.design import key_button, theme
from razz_ui.selftest.robot import Robot
from razz_ui.shell.context import Context
from razz_ui.shell.jobs.runner import close_workers
from razz_ui.shell.window import MainWindow


@pytest.fixture(scope="session")
def dressed_app(qapp):
    theme.apply(qapp)
    return qapp


@pytest.fixture(scope="session", autouse=True)
def _shared_workers():
    """The worker processes stay warm from test to test."""
    yield
    close_workers()


@pytest.fixture
def launch(dressed_app, qtbot, home, monkeypatch):
    """Opens the real window. Unless a test asks, it has no animation and no guard on buttons."""
    opened = []

    def open_window(seed=1, folder=home, guard_ms=0, **settings):
        monkeypatch.setattr(key_button, "GUARD_MS", guard_ms)
        profile = Profile(folder)
        profile.change_settings(**{"pace": "none", "sound": False} | settings)
        window = MainWindow(Context(profile, Random(seed)))
        opened.append(profile)
        qtbot.addWidget(window)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return Robot(window)

    yield open_window
    for profile in opened:
        profile.close()
