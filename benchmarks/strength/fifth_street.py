"""What the expert's heads-up fifth street gives away to a perfect opponent, by the exact judge.

The spots come from the expert's own play, on seeds that the fitting never uses.
"""

import json
from collections.abc import Iterator
from math import sqrt
from multiprocessing import Pool
from random import Random
from statistics import fmean, stdev

import numpy as np

from benchmarks.expert import turns
from benchmarks.judge.exact import Bounds, FifthStreet, given_away
from benchmarks.strength.blocks import RESULTS
from benchmarks.strength.ours import fingerprint
from razz_trainer.odds.tables import Floats
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import ONLINE
from razz_trainer.rules.play.engine import apply
from razz_trainer.rules.play.intent import sensible_choices
from razz_trainer.rules.seat_view import view_of
from razz_trainer.rules.stakes import Street
from razz_trainer.strategy.bots.expert import expert_policy
from razz_trainer.strategy.reading.styles import EXPERT, styles_of
from razz_trainer.strategy.reading.tracking import read

SPOTS, ROUNDS = 16, 70
_SEATS = (2, 6, 2, 3)


def spot_number(number: int) -> Hand:
    """The first turn of a heads-up fifth street."""
    rng = Random(f"fifth street {number}")
    while True:
        played = turns(rng, _SEATS[number % len(_SEATS)], ONLINE)
        first = next((hand for hand in played if hand.street is Street.FIFTH), None)
        if first and len(first.live) == 2:
            return first


def _plays(hand: Hand, line: str = "") -> Iterator[tuple[str, Floats]]:
    if hand.street is Street.FIFTH and hand.to_act is not None:
        yield line, expert_policy(view_of(hand, hand.to_act))
        for choice in sensible_choices(hand):
            yield from _plays(apply(hand, choice.step), line + "cr"[choice.move.is_wager])


def for_the_judge(hand: Hand) -> FifthStreet:
    assert hand.to_act is not None
    problem = read(view_of(hand, hand.to_act), styles_of([EXPERT] * len(hand.seats))).problem
    first = problem.seats.index(hand.to_act)
    return FifthStreet(
        [problem.boards[first], problem.boards[1 - first]],
        problem.dead,
        problem.pot,
        [np.array(problem.ranges[player].weights) for player in (first, 1 - first)],
        first_on_ties=first,  # the lower seat is player 0 of the problem
    )


def _judged(number: int) -> Bounds:
    file = RESULTS / "fifth-street" / fingerprint() / f"{number}-in-{ROUNDS}-rounds.json"
    if not file.exists():
        hand = spot_number(number)
        bounds = given_away(for_the_judge(hand), dict(_plays(hand)), ROUNDS)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps([bounds.value, bounds.lower, bounds.upper]))
    return Bounds(*json.loads(file.read_text()))


def report() -> None:
    with Pool() as pool:
        judged = pool.map(_judged, range(SPOTS), 1)
    values = [each.value for each in judged]
    least, most = fmean(each.lower for each in judged), fmean(each.upper for each in judged)
    print("Fifth street, big bets given away by spot:", *(f"{value:.4f}" for value in values))
    print(f"Mean {fmean(values):.4f} ± {stdev(values) / sqrt(SPOTS):.4f}", end="; ")
    print(f"on these spots the judge proves it to lie from {least:.4f} to {most:.4f}")
