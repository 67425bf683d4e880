"""The bots, by the names that are stored and typed."""

from collections.abc import Callable
from functools import partial
from random import Random

from razz_trainer.rules.play.intent import Intent, play_for
from razz_trainer.rules.seat_view import SeatView
from razz_trainer.rules.stakes import Street
from razz_trainer.rules.steps import Play
from razz_trainer.strategy.bots.amateurs import beginner, caller, maniac, rock
from razz_trainer.strategy.bots.on_demand import expert
from razz_trainer.strategy.bots.regular import regular

Bot = Callable[[SeatView, Random], Play]


def _bot(think: Callable[[SeatView, Random], Intent]) -> Bot:
    def decide(view: SeatView, rng: Random) -> Play:
        assert view.options, "a bot is asked only on its turn"
        return play_for(think(view, rng), view.options)

    return decide


def expert_bot(solves_from: Street | None) -> Bot:
    """An expert that plays the solution heads-up, from the given street on."""
    return _bot(partial(expert, solves_from=solves_from))


BOTS = {
    "expert": expert_bot(Street.SIXTH),
    "regular": _bot(regular),
    "rock": _bot(rock),
    "beginner": _bot(beginner),
    "caller": _bot(caller),
    "maniac": _bot(maniac),
}
# For many hands in a row: a sixth street takes ten times as long to solve as a seventh.
QUICK_BOTS = BOTS | {"expert": expert_bot(Street.SEVENTH)}
