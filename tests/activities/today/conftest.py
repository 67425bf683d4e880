import pytest

from tests.activities.today.learner import SimulatedLearner


@pytest.fixture(autouse=True)
def _few_questions(questions_made_once):
    """Every test here takes the shortcut."""


@pytest.fixture
def learner(home):
    made = []

    def make(*arguments, folder=home, **options):
        made.append(SimulatedLearner(folder, *arguments, **options))
        return made[-1]

    yield make
    for each in made:
        each.record.file.close()
