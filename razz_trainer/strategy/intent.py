"""What a bot wants to do, and the legal play that comes nearest to it."""

from enum import Enum, auto

from razz_trainer.rules.betting import Choice, Options
from razz_trainer.rules.events import Move
from razz_trainer.rules.steps import Play


class Intent(Enum):
    GIVE_UP = auto()  # fold, unless staying is free or forced
    STAY = auto()
    WAGER = auto()


def play_for(intent: Intent, allowed: Options) -> Play:
    if intent is Intent.WAGER and isinstance(allowed.wager, Choice):
        return allowed.wager.step
    may_fold = isinstance(allowed.fold, Choice) and allowed.stay.move is not Move.CHECK
    if intent is Intent.GIVE_UP and may_fold:
        assert isinstance(allowed.fold, Choice)
        return allowed.fold.step
    return allowed.stay.step
