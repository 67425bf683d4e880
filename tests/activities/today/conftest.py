from dataclasses import replace

import pytest

from razz_trainer.drills.core.skill import Recipe
from tests.activities.today.learner import SimulatedLearner

MADE = {}


@pytest.fixture(autouse=True)
def _questions_made_once(monkeypatch):
    """The course looks only at a question's skill, level and traps, so a few of each will do."""
    make = Recipe.make

    def reused(recipe):
        if recipe.skill.serial or (recipe.trap is None and not recipe.skill.slow):
            return make(recipe)
        seed = 0 if recipe.skill.slow else recipe.seed % 3
        key = recipe.skill.key, recipe.level, recipe.trap, seed
        if key not in MADE:
            MADE[key] = make(replace(recipe, seed=seed))
        return replace(MADE[key], seed=recipe.seed)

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
