"""What a table has seen of a player, over many hands. Importing this does not load NumPy."""

from math import sqrt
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
_CLEAN_LOOK = tuple(-abs(shift) / 2 - (steepness != 1) for shift, steepness in GUESSES)


class Tally(NamedTuple):
    """Of one play in one situation, over the turns at which it was open."""

    turns: float = 0
    surplus: float = 0  # how many more times it was made than an expert would have
    variance: float = 0  # of that, for an expert
    evidence: tuple[float, ...] = _CLEAN_LOOK  # the log-chance of each of `GUESSES`

    @property
    def bias_shown(self) -> float:
        return max(abs(self.surplus) - 2 * sqrt(self.variance), 0)

    def likeliest(self, bias: float, slope: float) -> tuple[float, float]:
        shift, steepness = GUESSES[self.evidence.index(max(self.evidence))]
        return bias + shift, slope * steepness


class Notes(NamedTuple):
    """Each is by situation."""

    folds: tuple[Tally, ...] = (Tally(),) * SITUATIONS
    wagers: tuple[Tally, ...] = (Tally(),) * SITUATIONS

    def habits(self) -> Style:
        """The likeliest, as if they decided every turn."""
        return tuple(
            Habit(*folds.likeliest(*usual[:2]), *wagers.likeliest(*usual[2:4]), 1)
            for usual, folds, wagers in zip(expert_style(), self.folds, self.wagers, strict=True)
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
