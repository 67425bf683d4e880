import pytest

from razz_trainer.store.file import database
from razz_trainer.store.profile import Profile


@pytest.fixture
def open_profile(home):
    profiles = []

    def open_one(folder=home):
        profiles.append(Profile(folder))
        return profiles[-1]

    yield open_one
    for profile in profiles:
        profile.close()


@pytest.fixture
def no_waiting(monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0)
