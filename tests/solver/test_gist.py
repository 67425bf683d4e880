"""A rule of thumb names "the best" hands only where those are the ones that bet."""

import pytest

from razz_trainer.rules.events import Move
from razz_trainer.rules.lows import low_of_ranks
from razz_trainer.rules.stakes import Street
from razz_trainer.solver.turn import Held, Turn, gist_of


@pytest.mark.parametrize(("checks", "fits"), [(range(4), False), (range(86, 90), True)])
def test_a_slow_play_of_the_best_hands_is_not_called_betting_the_best(checks, fits):
    """Of a hundred hands, four check, and the last ten bet as bluffs."""
    hands = [
        Held(
            (1, 2),
            low_of_ranks((1, 2)),
            share=0.01,
            equity=0.95 - place / 200 if place < 90 else 0.3,
            policy=(1, 0) if place in checks else (0, 1),
            values=(0, 0),
        )
        for place in range(100)
    ]
    gist = gist_of(Turn(Street.FOURTH, 0, (Move.CHECK, Move.BET), tuple(hands)))
    assert gist.value.share == pytest.approx(0.86)
    assert gist.value.fits == fits
