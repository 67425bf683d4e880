import pytest

from tests.study.learner import Learner


@pytest.fixture
def learner(home):
    made = []

    def make(*arguments, folder=home, **options):
        made.append(Learner(folder, *arguments, **options))
        return made[-1]

    yield make
    for each in made:
        each.profile.close()
