import os

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if windows := os.environ.get("WINDIR"):
    # There the offscreen platform finds no fonts by itself.
    os.environ.setdefault("QT_QPA_FONTDIR", windows + r"\Fonts")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the user's own data."""
    folder = tmp_path / "home"
    monkeypatch.setenv("RAZZ_TRAINER_HOME", str(folder))
    return folder
