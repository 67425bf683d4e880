"""An .app in a .dmg. PyInstaller has signed the .app, ad hoc unless an identity is given."""

import json
import os
import platform
import shutil
import subprocess
from pathlib import Path

from macos_binaries import refuse_newer_binaries
from product import BUILD, COMMAND, DIST, NAME, VERSION, signing_identity

_NOTARY = {"--apple-id": "APPLE_ID", "--team-id": "APPLE_TEAM_ID", "--password": "APPLE_PASSWORD"}


def build(app: Path) -> list[Path]:
    refuse_newer_binaries(app, platform.machine())
    _run("codesign", "--verify", "--deep", "--strict", app)
    contents = BUILD / "dmg"
    shutil.rmtree(contents, ignore_errors=True)
    contents.mkdir(parents=True)
    # Unlike a plain copy, ditto keeps the attributes that hold some of the signatures.
    _run("ditto", app, contents / app.name)
    (contents / "Applications").symlink_to("/Applications")
    image = DIST / f"{COMMAND}-{VERSION}-macos-{platform.machine()}.dmg"
    _run(
        "hdiutil",
        "create",
        "-ov",
        "-format",
        "ULFO",
        "-volname",
        NAME,
        "-srcfolder",
        contents,
        image,
    )
    if identity := signing_identity():
        _run("codesign", "--sign", identity, "--timestamp", image)
        if any(map(os.environ.get, _NOTARY.values())):
            _notarise(image)
    return [image]


def _notarise(image: Path) -> None:
    if missing := [name for name in _NOTARY.values() if not os.environ.get(name)]:
        raise SystemExit(f"Notarising also needs {' and '.join(missing)}.")
    login = [word for flag, name in _NOTARY.items() for word in (flag, os.environ[name])]
    options = "--wait", "--output-format", "json"
    verdict = json.loads(_run("xcrun", "notarytool", "submit", image, *login, *options))
    # notarytool exits with 0 even when Apple refuses.
    if verdict["status"] != "Accepted":
        raise SystemExit(f"Apple refused the app. See: xcrun notarytool log {verdict['id']}")
    _run("xcrun", "stapler", "staple", image)


def _run(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True)
