from dataclasses import replace

import pytest

from razz_trainer.drills.core.skill import Recipe
from tests.activities.today.learner import SimulatedLearner
from tests.store.stores import released_questions


@pytest.fixture(autouse=True)
def _few_questions(questions_made_once, monkeypatch):
    """Stored questions stand in for the solver's, which are slow and need not hold their trap."""
    make = Recipe.make

    def stored_or_made(recipe):
        stored = [each for each in released_questions() if each.skill == recipe.skill.key]
        if not stored:
            return make(recipe)
        trap = recipe.skill.traps[recipe.level][0] if recipe.trap is None else recipe.trap
        traps = (trap,) if trap else ()
        question = next((each for each in stored if each.traps == traps), stored[0])
        return replace(question, level=recipe.level, seed=recipe.seed, traps=traps)

    monkeypatch.setattr(Recipe, "make", stored_or_made)


@pytest.fixture
def learner(home):
    made = []

    def make(*arguments, folder=home, **options):
        made.append(SimulatedLearner(folder, *arguments, **options))
        return made[-1]

    yield make
    for each in made:
        each.record.file.close()
