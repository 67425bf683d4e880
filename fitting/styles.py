"""Fits a style to each bot's play, and one for a person to that of the believable bots together."""

import json
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from razz_trainer.odds.tables import Floats
from razz_trainer.rules.events import Move
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import ONLINE
from razz_trainer.rules.play.dealer import play_out, shuffled
from razz_trainer.rules.play.engine import start
from razz_trainer.rules.play.intent import Intent
from razz_trainer.rules.seat_view import view_of
from razz_trainer.rules.stakes import STANDARD_STAKES
from razz_trainer.rules.steps import Fold, Play, WagerTo
from razz_trainer.solver.games.habits import chance_of
from razz_trainer.solver.style import SITUATIONS, fitted_style, situation_of
from razz_trainer.strategy.bots.roster import BOTS, bot_named
from razz_trainer.strategy.reading.styles import EXPERT, styles_of
from razz_trainer.strategy.reading.tracking import read
from razz_trainer.strategy.table_facts import own_holding

_PEOPLE = ("regular", "rock", "beginner")
_SEATS = (2, 2, 2, 3, 4, 6)
_HANDS, _EXPERT_HANDS = 5000, 400
_SHRINKING = 0.02  # keeps a play that is never made, or always, from an endless bias


class _Turns(NamedTuple):
    """Turns at which one play was open. An expert's turn counts once for each holding."""

    strength: Floats
    weight: Floats
    made: Floats


Seen = dict[tuple[str, int, Intent], list[_Turns]]  # by bot, situation and play


def amateurs_turns() -> Seen:
    seen: Seen = defaultdict(list)
    rng, amateurs = Random(0), [key for key in BOTS if key != EXPERT]
    for _ in range(_HANDS):
        bots = rng.choices([*amateurs, *_PEOPLE], k=rng.choice(_SEATS))
        for hand, seat, play in _turns(bots, rng):
            view = view_of(hand, seat)
            reading = read(view, (fitted_style("person", 1),) * len(bots))
            intents = np.eye(len(Intent))[
                :, [isinstance(play, WagerTo) - isinstance(play, Fold) + 1]
            ]
            strength = reading.strength[[own_holding(view)]]
            _add(seen, bots[seat], hand, reading.moves, strength, intents)
    return seen


def experts_turns() -> Seen:
    seen: Seen = defaultdict(list)
    rng = Random(0)
    for _ in range(_EXPERT_HANDS):
        bots = [EXPERT] * rng.choice(_SEATS)
        for hand, seat, _play in _turns(bots, rng):
            reading = read(view_of(hand, seat), styles_of(bots), quick=True)
            table = reading.path.table
            _add(seen, EXPERT, hand, reading.moves, reading.strength, table.policy * table.shares)
    return seen


def _turns(bots: list[str], rng: Random) -> Iterator[tuple[Hand, int, Play]]:
    turns = []

    def decide(hand: Hand) -> Play:
        seat = hand.to_act
        assert seat is not None
        turns.append(
            (hand, seat, play := bot_named(bots[seat], quick=True)(view_of(hand, seat), rng))
        )
        return play

    play_out(start(STANDARD_STAKES, [2000] * len(bots), ONLINE), shuffled(rng), decide)
    return iter(turns)


def _add(
    seen: Seen, bot: str, hand: Hand, moves: tuple[Move, ...], strength: Floats, made: Floats
) -> None:
    """`made` is by `Intent` and holding."""
    folds, stays, wagers = made
    if moves[-1].is_wager:
        seen[bot, situation_of(hand), Intent.WAGER].append(
            _Turns(strength, folds + stays + wagers, wagers)
        )
    if Move.FOLD in moves:
        seen[bot, situation_of(hand), Intent.FOLD].append(_Turns(strength, folds + stays, folds))


def _logistic(turns: list[_Turns], usual: Floats) -> Floats:
    """The bias and the slope, by Newton's method. With few turns they stay near the usual."""
    if not turns:
        return usual
    strength, weight, made = map(np.concatenate, zip(*turns, strict=True))
    inputs, found = np.array([np.ones_like(strength), strength], float), np.zeros(2)
    for _ in range(200):
        often = chance_of(found[0], found[1], inputs[1])
        slope = inputs @ (made - weight * often) - _SHRINKING * (found - usual)
        curve = (inputs * weight * often * (1 - often)) @ inputs.T + _SHRINKING * np.eye(2)
        step = np.linalg.solve(curve, slope)
        found += step / max(1, np.abs(step).max())
    return found


def styles_json(seen: Seen) -> str:
    def style(*bots: str) -> list[list[float]]:
        def fit(where: int, play: Intent, usual: list[float]) -> list[float]:
            turns = [each for bot in bots for each in seen.get((bot, where, play), [])]
            return [round(each, 2) for each in _logistic(turns, np.array(usual)).tolist()]

        return [
            fit(where, Intent.FOLD, [-6, 0]) + fit(where, Intent.WAGER, [-4, 0])
            for where in range(SITUATIONS)
        ]

    styles = {"person": style(*_PEOPLE)} | {bot: style(bot) for bot in BOTS}
    return (
        "{\n" + ",\n".join(f'"{key}": {json.dumps(each)}' for key, each in styles.items()) + "\n}\n"
    )
