"""The user's own mistakes that are due, as questions for today's run."""

from datetime import date

from razz_trainer.drills.my_mistakes import MY_MISTAKES, MistakeRecipe
from razz_trainer.drills.skill import LEVELS
from razz_trainer.history.replay import replay
from razz_trainer.history.retelling import states_of
from razz_trainer.store.mistakes import due_mistakes
from razz_trainer.store.profile import Profile

MOST_A_RUN = 5


def count_due_mistakes(profile: Profile, today: date) -> int:
    return len(due_mistakes(profile, today, MOST_A_RUN))


def mistake_recipes(profile: Profile, today: date) -> list[MistakeRecipe]:
    recipes = []
    for stored, step in due_mistakes(profile, today, MOST_A_RUN):
        before, after = states_of(replay(stored.record()))[step : step + 2]
        played = after.actions[-1].move
        recipes.append(MistakeRecipe(MY_MISTAKES, LEVELS[0], stored.id, None, before, played))
    return recipes
