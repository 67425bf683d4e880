"""The files that `razz-trainer --self-test` writes."""

import sys
from contextlib import closing
from random import Random

import pytest
from PySide6.QtGui import QImage

from razz_trainer.activities.data.user_data import UserData
from razz_ui.selftest import run as self_test
from razz_ui.shell.context import Context
from razz_ui.shell.window import MainWindow


@pytest.fixture
def shots(dressed_app, tmp_path, monkeypatch):
    """The tour is cut down to one picture."""

    def one_picture(scratch, pictures):
        with closing(UserData(scratch)) as data:
            window = MainWindow(Context(data, Random(1)))
            try:
                self_test._photograph(pictures, "home", window)
            finally:
                window.close()

    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(self_test, "_take_tour", one_picture)
    (tmp_path / "shots").mkdir()
    return tmp_path / "shots"


def test_it_replaces_its_own_files(shots):
    assert [self_test.self_test(shots), self_test.self_test(shots)] == [0, 0]
    assert (shots / "result.txt").read_text() == "Passed.\n"
    assert not QImage(str(shots / "home.png")).isNull()


@pytest.mark.parametrize("name", ["result.txt", "home.png"])
def test_it_replaces_no_other(shots, capsys, name):
    (shots / name).write_text("Mine")
    assert [self_test.self_test(shots), self_test.self_test(shots)] == [1, 1]
    assert f"{name} is not from a self-test" in capsys.readouterr().err
    assert (shots / name).read_text() == "Mine"
