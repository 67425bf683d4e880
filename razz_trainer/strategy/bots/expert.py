"""`expert`: it plays the solution for its own holding, within its own range."""

from collections.abc import Sequence
from random import Random

import numpy as np

from razz_trainer.odds.tables import Floats
from razz_trainer.rules.play.intent import Intent
from razz_trainer.rules.seat_view import SeatView
from razz_trainer.solver.solution import TurnArrays
from razz_trainer.solver.turn import is_played
from razz_trainer.strategy.reading.notes import Notes
from razz_trainer.strategy.reading.styles import expert_style
from razz_trainer.strategy.reading.tracking import read
from razz_trainer.strategy.table_facts import own_holding


def expert(view: SeatView, rng: Random, notes: Sequence[Notes] = (), quick: bool = False) -> Intent:
    return drawn_from(expert_policy(view, notes, quick), view, rng)


def drawn_from(policy: Floats, view: SeatView, rng: Random) -> Intent:
    """A play for the seat's own holding, by its mix."""
    return rng.choices(list(Intent), policy[:, own_holding(view)].tolist())[0]


def expert_policy(view: SeatView, notes: Sequence[Notes] = (), quick: bool = False) -> Floats:
    """By `Intent` and holding. `notes` are by seat, and with none it expects experts."""
    styles = tuple(
        notes[seat].style() if notes and seat != view.seat else expert_style()
        for seat in range(len(view.seats))
    )
    return without_noise(read(view, styles, quick).path.table)


def without_noise(table: TurnArrays) -> Floats:
    policy, values = table.policy, table.values
    best = np.where(table.expected > 0, values, -np.inf).max(axis=0)
    kept = np.where(is_played(policy, best - values), policy, 0).astype(float)
    kept[Intent.STAY] += ~kept.any(axis=0)  # a holding that cannot be dealt
    found: Floats = kept / kept.sum(axis=0)
    return found
