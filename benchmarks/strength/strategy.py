"""A player's play with every holding at once."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

import numpy as np

from razz_trainer.odds.ranges import holdings
from razz_trainer.odds.tables import Floats
from razz_trainer.rules.hand import is_down
from razz_trainer.rules.play.intent import Intent
from razz_trainer.rules.seat_view import SeatView

# At the seat's turn, [intent, holding]: the chance of each play, in the order of `holdings`.
# The answer must not depend on the view's down cards, which may be unknown.
Strategy = Callable[[SeatView], Floats]


@dataclass
class OpenBook:
    """A player who tells its play with every holding, so that more of its luck is known."""

    strategy: Strategy


@runtime_checkable
class Watcher(Protocol):
    """A bot that is shown each hand when it is over."""

    def watch(self, view: SeatView) -> None: ...


def always(intent: Intent) -> Strategy:
    """Where that play is closed, `play_for` makes it a check or a call."""

    def strategy(view: SeatView) -> Floats:
        down = sum(map(is_down, range(len(view.me.cards))))
        chances = np.zeros((len(Intent), len(holdings(down))))
        chances[intent] = 1
        return chances

    return strategy
