from dataclasses import replace

import pytest

from razz_trainer.drills.core.skill import Recipe
from tests.study.learner import SimulatedLearner

SLOW_QUESTIONS = {}


@pytest.fixture(autouse=True)
def _slow_questions_made_once(monkeypatch):
    """The course looks only at a question's skill, level and traps, so one of each will do."""
    make = Recipe.make

    def reused(recipe):
        if not recipe.skill.slow:
            return make(recipe)
        key = recipe.skill.key, recipe.level, recipe.trap
        if key not in SLOW_QUESTIONS:
            SLOW_QUESTIONS[key] = make(replace(recipe, seed=0))
        return replace(SLOW_QUESTIONS[key], seed=recipe.seed)

    monkeypatch.setattr(Recipe, "make", reused)


@pytest.fixture
def learner(home):
    made = []

    def make(*arguments, folder=home, **options):
        made.append(SimulatedLearner(folder, *arguments, **options))
        return made[-1]

    yield make
    for each in made:
        each.record.file.close()
