"""Windows hands a program its arguments as typed. Only those that name files are expanded."""

import os
import sys
from pathlib import Path
from types import SimpleNamespace

import click
import pytest

from razz_trainer.cli import common
from razz_trainer.cli.main import main
from razz_trainer.history.reader.files import STANDARD_INPUT


@pytest.fixture(autouse=True)
def _as_on_windows(tmp_path, monkeypatch):
    monkeypatch.setattr(click.core, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr(common, "_SHELL_EXPANDS", False)
    monkeypatch.chdir(tmp_path)
    for variable in "HOME", "USERPROFILE", "HANDS":
        monkeypatch.setenv(variable, str(tmp_path))
    for name in "b.txt", "a.txt", "[a].txt", "old [1]/c.txt", "A7", "87":
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).touch()


def files(*names):
    command = click.command()(common.history_files(lambda files: files))
    return command.main(names, standalone_mode=False)


@pytest.mark.parametrize("hand", ["**7", "??7", "[A*]7", "[A2,34]7", "[8-]7"])
def test_a_range_is_no_file_pattern(capsys, monkeypatch, hand):
    Path("A27").touch()
    monkeypatch.setattr(sys, "argv", ["razz", "equity", "KQJ", hand])
    assert main() == 0
    assert capsys.readouterr().out.splitlines()[2].split()[0] == hand


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("*.txt", ["[a].txt", "a.txt", "b.txt"]),
        ("[ab].txt", ["a.txt", "b.txt"]),
        ("[a].txt", ["[a].txt"]),
        ("old [1]/*.txt", ["old [1]/c.txt"]),
        ("**/c.txt", ["old [1]/c.txt"]),
        ("*.phh", ["*.phh"]),
    ],
)
def test_histories_are_found_by_pattern(typed, meant):
    assert files(typed) == [Path(name) for name in meant]


def test_the_home_folder_and_variables_are_expanded_in_paths(tmp_path):
    assert files("~/a.*", "$HANDS/b.txt") == [tmp_path / "a.txt", tmp_path / "b.txt"]
    assert main(["arena", "rock", "rock", "--hands", "2", "--out", "~/out.phhs"]) == 0
    assert (tmp_path / "out.phhs").exists()


def test_only_a_bare_dash_is_standard_input():
    assert [path is STANDARD_INPUT for path in files("-", "./-")] == [True, False]


def test_what_another_shell_left_alone_stays(monkeypatch):
    monkeypatch.setattr(common, "_SHELL_EXPANDS", True)
    assert files("*.txt", "~") == [Path("*.txt"), Path("~")]
