import pytest

from razz_trainer.store.file import database
from razz_trainer.store.learner.learner import Learner
from razz_trainer.store.opening import open_data_file


@pytest.fixture
def open_learner(home):
    learners = []

    def open_one(folder=home):
        learners.append(Learner(open_data_file(folder)))
        return learners[-1]

    yield open_one
    for learner in learners:
        learner.file.close()


@pytest.fixture
def no_waiting(monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0)
