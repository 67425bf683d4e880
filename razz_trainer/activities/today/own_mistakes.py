"""The user's own mistakes that are due, as questions for today's run."""

from datetime import date

from razz_trainer.drills.core.skill import LEVELS
from razz_trainer.drills.strategy.my_mistakes import MY_MISTAKES, MistakeRecipe
from razz_trainer.history.faults import RecordError
from razz_trainer.history.replay import replay
from razz_trainer.history.retelling import states_of
from razz_trainer.store.hands.mistakes import due_mistakes, stop_asking
from razz_trainer.store.hands.stored import StoredHand
from razz_trainer.store.profile import Profile

MOST_A_RUN = 5


def count_due_mistakes(profile: Profile, today: date) -> int:
    return len(due_mistakes(profile, today, MOST_A_RUN))


def mistake_recipes(profile: Profile, today: date) -> list[MistakeRecipe]:
    recipes = []
    for stored, step in due_mistakes(profile, today, MOST_A_RUN):
        if recipe := _recipe(stored, step):
            recipes.append(recipe)
        else:  # or it would be due for ever
            stop_asking(profile, stored, step)
    return recipes


def _recipe(stored: StoredHand, step: int) -> MistakeRecipe | None:
    """None if the hand cannot be read, or has no play at that step."""
    try:
        before, after = states_of(replay(stored.record()))[step : step + 2]
    except (RecordError, ValueError):
        return None
    if before.to_act is None or not after.actions:
        return None
    return MistakeRecipe(MY_MISTAKES, LEVELS[0], stored.id, None, before, after.actions[-1].move)
