"""Breaks the tie between a first limp and a completion, among several players.

The two are mostly worth the same to within the solver's error, and left alone it would limp nearly
all that it plays, on the strength of its roughest values. So it limps only for a clear gain. The
values that are shown leave this out.
"""

from razz_trainer.odds.tables import Floats
from razz_trainer.rules.play.intent import Intent
from razz_trainer.solver.games.sequences import Sequences

_CLEAR_GAIN = 0.05  # in big bets


class Limps:
    def __init__(self, own: Sequences) -> None:
        [tree], self._own = own.trees, own
        forks = {line: fork for line, fork in tree.forks.items() if fork.is_first_in}
        forks = {line: fork for line, fork in forks.items() if len(fork.rivals) > 1}
        self._places = [own.forks[0, line] for line in forks]
        self._others = [
            [own.row_at(line, player) for player in own.players if player != fork.player]
            for line, fork in forks.items()
        ]

    def charge(self, values: Floats, reach: Floats) -> None:
        if self._places:
            chances = reach[self._others].sum(axis=-1).prod(axis=-1, keepdims=True)
            self._own.by_play(values)[Intent.STAY, self._places] -= _CLEAR_GAIN * chances
