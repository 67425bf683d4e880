"""What a table has seen of a player, over many hands. Importing this does not load NumPy."""

from math import sqrt
from operator import add
from typing import NamedTuple

from razz_trainer.solver.style import SITUATIONS, Habit, Style
from razz_trainer.strategy.reading.styles import HABITUAL, SLIPS, expert_style

_SHIFTS = (0.3, 0.6, 1, 1.5, 2, 3, 4, 6, 9)
# How a play's odds may differ from an expert's: added to its bias, and times its slope.
GUESSES = tuple(
    (shift, steepness)
    for steepness in (1, 0.5, 2, 0)
    for shift in (0, *_SHIFTS, *(-each for each in _SHIFTS))
)
# A play has to be this much more or less frequent than an expert's, beyond two standard errors,
# before habit counts at all, and before it counts in full.
_FIRST_SIGN, _SURE_SIGN = 0.03, 0.15
# The log-chance of each guess for a player who has shown nothing.
_BEFOREHAND = tuple(-abs(shift) / 2 - (steepness != 1) for shift, steepness in GUESSES)
# What a player does in other situations counts in each as this many turns, at most.
_CARRIED_OVER = 5


class Tally(NamedTuple):
    """Of one play in one situation, over the turns at which it was open."""

    turns: float = 0
    surplus: float = 0  # how many more times it was made than an expert would have
    variance: float = 0  # of that, for an expert
    evidence: tuple[float, ...] = (0,) * len(GUESSES)  # the log-chance of the turns, by each guess

    @property
    def bias_shown(self) -> float:
        return max(abs(self.surplus) - 2 * sqrt(self.variance), 0)


def _likeliest(tallies: tuple[Tally, ...]) -> list[tuple[float, float]]:
    """One of `GUESSES` for each situation."""
    share = _CARRIED_OVER / max(sum(tally.turns for tally in tallies), _CARRIED_OVER)
    by_guess = zip(_BEFOREHAND, *(tally.evidence for tally in tallies), strict=True)
    anywhere = [before + share * sum(evidence) for before, *evidence in by_guess]
    chances = (list(map(add, anywhere, tally.evidence)) for tally in tallies)
    return [GUESSES[each.index(max(each))] for each in chances]


class Notes(NamedTuple):
    """Each is by situation."""

    folds: tuple[Tally, ...] = (Tally(),) * SITUATIONS
    wagers: tuple[Tally, ...] = (Tally(),) * SITUATIONS

    def habits(self) -> Style:
        """The likeliest, as if they decided every turn."""
        guesses = zip(expert_style(), _likeliest(self.folds), _likeliest(self.wagers), strict=True)
        return tuple(
            Habit(
                usual.fold_bias + folds[0],
                usual.fold_slope * folds[1],
                usual.wager_bias + wagers[0],
                usual.wager_slope * wagers[1],
                weight=1,
            )
            for usual, folds, wagers in guesses
        )

    def style(self) -> Style:
        """An expert's, until the player has shown a bias."""
        pairs = list(zip(self.folds, self.wagers, strict=True))
        shown = [max(tally.bias_shown for tally in pair) for pair in pairs]
        turns = [max(1, *(tally.turns for tally in pair)) for pair in pairs]
        overall = sum(shown) / sum(turns)
        if overall <= _FIRST_SIGN:
            return expert_style()
        signs = [max(overall, each / count) for each, count in zip(shown, turns, strict=True)]
        sureness = [min((sign - _FIRST_SIGN) / (_SURE_SIGN - _FIRST_SIGN), 1) for sign in signs]
        return tuple(
            habit._replace(weight=HABITUAL - (HABITUAL - SLIPS) * (1 - sure))
            for habit, sure in zip(self.habits(), sureness, strict=True)
        )
