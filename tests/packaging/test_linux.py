from pathlib import Path

import pytest

pytest.importorskip("PIL")

import installer_linux


def test_the_maintainer_is_whoever_says_so_or_else_the_licences_holder(monkeypatch):
    monkeypatch.setenv("DEB_MAINTAINER", "")
    licence = (Path(__file__).parents[2] / "LICENSE").read_text(encoding="utf-8")
    assert installer_linux.maintainer() in licence
    monkeypatch.setenv("DEB_MAINTAINER", "A name <an address>")
    assert installer_linux.maintainer() == "A name <an address>"
