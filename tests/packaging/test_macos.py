"""Apple's tools are stood in for, so this shows what they are asked, and no more."""

import json
import sys

import pytest

import installer_macos

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it makes a symbolic link")
LOGIN = {"APPLE_ID": "id", "APPLE_TEAM_ID": "team", "APPLE_PASSWORD": "secret"}
SIGNING = {"MACOS_SIGNING_IDENTITY": "Developer ID"}


@pytest.fixture
def build(tmp_path, monkeypatch):
    def run_build(settings, verdict="Accepted"):
        tools = []

        def run(*command):
            tools.append(f"{command[0]} {command[1]}" if command[0] != "ditto" else "ditto")
            return json.dumps({"status": verdict, "id": "7"})

        for name in LOGIN | SIGNING:
            monkeypatch.setenv(name, settings.get(name, ""))
        monkeypatch.setattr(installer_macos, "_run", run)
        monkeypatch.setattr(installer_macos, "BUILD", tmp_path)
        installer_macos.build(tmp_path / "Razz Trainer.app")
        return tools

    return run_build


def test_the_image_is_signed_and_notarised_as_far_as_the_credentials_go(build):
    plain = ["codesign --verify", "ditto", "hdiutil create"]
    assert build({}) == plain
    assert build(SIGNING) == [*plain, "codesign --sign"]
    assert build(SIGNING | LOGIN) == [
        *plain,
        "codesign --sign",
        "xcrun notarytool",
        "xcrun stapler",
    ]


def test_half_a_login_or_a_refusal_stops_the_build(build):
    with pytest.raises(SystemExit, match="APPLE_TEAM_ID and APPLE_PASSWORD"):
        build(SIGNING | {"APPLE_ID": "id"})
    with pytest.raises(SystemExit, match="notarytool log 7"):
        build(SIGNING | LOGIN, verdict="Invalid")
