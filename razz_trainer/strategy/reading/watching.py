"""Adds a hand to the notes on its players, from the plays and the up cards alone."""

from collections.abc import Sequence

import numpy as np

from razz_trainer.odds.tables import Floats
from razz_trainer.rules.events import Move
from razz_trainer.rules.seat_view import SeatView
from razz_trainer.solver.games.habits import chance_of
from razz_trainer.solver.style import fitted_style, situation_of
from razz_trainer.strategy.reading.notes import KINDS, SHIFTS, Notes, Tally
from razz_trainer.strategy.reading.tracking import readings

_SURPRISE = 0.01  # the least chance of any play, so that one slip rules no guess out
# Older turns fade, since people change. This is what is kept at each new one.
_KEPT = 0.997


def noted(notes: Sequence[Notes], view: SeatView) -> tuple[Notes, ...]:
    """By seat, with the hand so far taken in."""
    found = list(notes)
    before = readings(view, tuple(each.habits() for each in notes))
    for acted, reading in zip(view.actions, before, strict=False):
        if acted.seat != reading.hand.to_act:
            continue
        where, held, strength = situation_of(reading.hand), reading.holdings, reading.strength
        chances = held.spread(held.chances[reading.problem.seats.index(acted.seat)])
        folds, wagers = map(list, found[acted.seat])
        usual = np.array([fitted_style(kind, 1)[where] for kind in KINDS]).T
        if reading.moves[-1].is_wager:
            made = acted.move.is_wager
            wagers[where] = _tallied(wagers[where], made, usual[2:4], strength, chances)
        if Move.FOLD in reading.moves and not acted.move.is_wager:
            habit = reading.styles[acted.seat][where]
            chances = chances * (1 + _SURPRISE - chance_of(*habit[2:4], strength))
            made = acted.move is Move.FOLD
            folds[where] = _tallied(folds[where], made, usual[:2], strength, chances)
        found[acted.seat] = Notes(tuple(folds), tuple(wagers))
    return tuple(found)


def _tallied(tally: Tally, made: bool, usual: Floats, strength: Floats, chances: Floats) -> Tally:
    """`usual` is the play's bias and its slope, by kind."""
    bias, slope = usual[..., None, None]
    shifted = bias + np.array(SHIFTS)[:, None]
    often = chance_of(shifted, slope, strength) @ (chances / chances.sum())
    often = np.clip(often, _SURPRISE, 1 - _SURPRISE)
    evidence = _KEPT * np.array(tally.evidence) + np.log(often if made else 1 - often)
    by_expert = float(often[0, 0])
    return Tally(
        _KEPT * tally.turns + 1,
        _KEPT * tally.surplus + made - by_expert,
        _KEPT**2 * tally.variance + by_expert * (1 - by_expert),
        tuple(map(tuple, evidence.tolist())),
    )
