"""What a hand is worth once a street's betting is over, with the later streets still to play."""

from typing import NamedTuple

import numpy as np

from razz_trainer.rules.events import Move
from razz_trainer.rules.play.intent import Intent
from razz_trainer.rules.stakes import Street
from razz_trainer.strategy.bots.expert.prospects import Floats

# Uncapped, the expert goes beyond this many wagers on a street only with the nuts.
NUTS_ONLY_AFTER = 4


class Plan(NamedTuple):
    """One turn's strategy, by play and then by holding. A play that is not open is never made."""

    policy: Floats
    values: Floats  # in big bets, with a fold at 0


class Belief(NamedTuple):
    """The chance of each of a seat's holdings, in two parts that add up to 1."""

    skilled: Floats  # and that the seat plays as the expert does
    plain: Floats  # and that it plays by the textbook


class _Future(NamedTuple):
    leverage: float  # the big bets by which later betting widens a lead
    surprise: float  # those won by a hand that is better than it looks
    threat: float  # the part of the pot that goes with looking better than the others


_FUTURES = {
    Street.THIRD: _Future(1.5, 0.6, 0.1),
    Street.FOURTH: _Future(1.5, 0.6, 0.1),
    Street.FIFTH: _Future(1.2, 0.6, 0.1),
    Street.SIXTH: _Future(0.5, 0.6, 0.05),
}
_EDGE = 1e-4


def column_of(move: Move) -> int:
    return Intent.FOLD if move is Move.FOLD else Intent.WAGER if move.is_wager else Intent.STAY


def rising(excess: Floats) -> Floats:
    """A soft step from 0 to 1."""
    step: Floats = (1 + np.tanh(excess / 2)) / 2
    return step


def room_to_bet(street: Street, behind: float) -> float:
    """From 0 to 1: how much of the usual later betting a stack of this many big bets allows."""
    return 0.0 if street is Street.SEVENTH else min(behind / (Street.SEVENTH - street), 1.0)


def worth(
    street: Street,
    equity: Floats,
    looks: Floats | float,
    pot: Floats | float,
    rivals: Floats | float,
    room: Floats | float,
) -> Floats:
    """A hand's value in big bets.

    `looks` is the equity of the whole range that it is played with.
    """
    if street is Street.SEVENTH:
        return equity * pot
    leverage, surprise, threat = _FUTURES[street]
    seeming = equity + room * threat * (looks - equity) * np.minimum(4 * equity, 1)
    seeming = np.minimum(np.maximum(seeming, _EDGE), 1 - _EDGE)
    # A favourite takes more of the pot than its equity, since the other must pay or give up.
    odds = (seeming * rivals / (1 - seeming)) ** (1 + room * leverage / np.maximum(pot, 0.5))
    hidden = room * surprise * equity * np.maximum(equity - looks, 0)
    value: Floats = pot * odds / (odds + rivals) + hidden
    return value
