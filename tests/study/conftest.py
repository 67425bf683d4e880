from dataclasses import replace

import pytest

from razz_trainer.drills.core.skill import Recipe
from tests.study.learner import Learner


@pytest.fixture(scope="session")
def slow_questions():
    return {}


@pytest.fixture
def learner(home, monkeypatch, slow_questions):
    """Makes learners, who get a slow skill's question for one level and trap again and again.

    The course looks only at a question's skill, level and traps.
    """
    made, make_question = [], Recipe.make

    def reused(recipe):
        if not recipe.skill.slow:
            return make_question(recipe)
        key = recipe.skill.key, recipe.level, recipe.trap
        if key not in slow_questions:
            slow_questions[key] = make_question(replace(recipe, seed=0))
        return replace(slow_questions[key], seed=recipe.seed)

    def make(*arguments, folder=home, **options):
        made.append(Learner(folder, *arguments, **options))
        return made[-1]

    monkeypatch.setattr(Recipe, "make", reused)
    yield make
    for each in made:
        each.profile.close()
