from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from benchmarks.judge.compiling import compiler
from benchmarks.judge.exact import HOLDINGS, FifthStreet, FixedPlay, given_away, lines_of, solve
from tests.benchmarks.linear_program import true_value

pytestmark = pytest.mark.skipif(compiler() is None, reason="The judge needs a C++ compiler.")

ROUNDS = 2000


def tiny(boards, deck, ranges, cap, first_on_ties=0):
    dead = Counter(list(range(1, 14)) * 4) - Counter([*boards[0], *boards[1], *deck])
    weights = [[weight.get(holding, 0) for holding in HOLDINGS] for weight in ranges]
    return FifthStreet(boards, list(dead.elements()), 2.5, weights, first_on_ties, cap)


# Boards that tie or pair, split pots, and ranges that need the same cards.
LEVEL = tiny(
    boards=((2, 4, 7), (2, 4, 7)),
    deck=(1, 1, 1, 1, 4, 4, 6, 6, 6, 13, 13),
    ranges=({(1, 6): 0.5, (1, 1): 1, (4, 13): 2}, {(1, 6): 0.3, (6, 13): 1, (4, 4): 3}),
    cap=1,
)
# Two pair, three of a kind and full houses.
PAIRED = tiny(
    boards=((5, 5, 9), (3, 9, 9)),
    deck=(2, 2, 2, 2, 3, 3, 3, 5, 5),
    ranges=({(2, 2): 1, (2, 3): 0.4, (5, 5): 2}, {(2, 2): 1, (3, 3): 1, (2, 5): 0.7}),
    cap=1,
)
# Each further bet that the cap allows changes this one's value.
RAISED = tiny(
    boards=((2, 8, 8), (3, 4, 4)),
    deck=(6, 6, 6, 6, 7, 7, 7, 7, 9),
    ranges=({(6, 7): 0.1, (7, 9): 0.1}, {(6, 9): 0.3, (6, 6): 1}),
    cap=4,
)


def careless_plays(cap):
    random = np.random.default_rng(cap)
    plays = {}
    for line in lines_of(0, cap) + lines_of(1, cap):
        legal = np.array([["r" in line], [True], [line.count("r") < cap]])
        chances = random.random((3, len(HOLDINGS))) * legal
        plays[line] = chances / chances.sum(axis=0)
    return plays


def assert_finds(bounds, truth):
    assert bounds.lower - 1e-5 <= truth <= bounds.upper + 1e-5
    assert bounds.upper - bounds.lower < 1e-3
    assert bounds.value == pytest.approx(truth, abs=1e-4)


# The figures written out are the linear program's, for spots on which it takes seconds.
@pytest.mark.parametrize(
    ("spot", "known"),
    [
        (PAIRED, None),
        (LEVEL, 1.1253286),
        (replace(LEVEL, first_on_ties=1), 1.1256897),
        (RAISED, 1.1167005),
    ],
)
def test_the_value_is_that_of_a_linear_program(spot, known):
    truth = known or true_value(spot)
    assert_finds(solve(spot, rounds=ROUNDS), truth)
    early = solve(spot, rounds=3)
    assert early.lower < truth < early.upper


@pytest.mark.parametrize(("spot", "known"), [(PAIRED, None), (RAISED, 0.8255491)])
def test_careless_play_gives_away_what_a_linear_program_says(spot, known):
    plays = careless_plays(spot.cap)
    truth = (
        known or (true_value(spot, FixedPlay(1, plays)) - true_value(spot, FixedPlay(0, plays))) / 2
    )
    assert truth > 0.1
    assert_finds(given_away(spot, plays, ROUNDS), truth)


def test_a_line_that_is_never_reached_needs_no_chances():
    always_bet = np.repeat([[0], [0], [1]], len(HOLDINGS), axis=1)
    bounds = solve(PAIRED, FixedPlay(0, {"": always_bet, "cr": always_bet * np.nan}), ROUNDS)
    always_call = always_bet[[0, 2, 1]]
    assert_finds(bounds, true_value(PAIRED, FixedPlay(0, {"": always_bet, "cr": always_call})))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"boards": ((1, 2), (1, 2, 3))}, "three cards"),
        ({"dead": (0,)}, "1 to 13"),
        ({"dead": (7, 7, 7)}, "four cards"),
        ({"dead": (*LEVEL.dead, 1, 1, 1, 1)}, "Too few"),
        ({"ranges": np.ones((2, 90))}, "91 weights"),
        ({"ranges": [[holding == (4, 4) for holding in HOLDINGS]] * 2}, "both players"),
        ({"pot": -1}, "pot"),
        ({"first_on_ties": 2}, "0 or 1"),
        ({"cap": 6}, "cap"),
    ],
)
def test_an_impossible_spot_is_refused(change, message):
    with pytest.raises(ValueError, match=message):
        solve(replace(LEVEL, **change))


@pytest.mark.parametrize(
    ("line", "chances"), [("", (1, 0, 0)), ("r", (0, 0, 1)), ("c", (0, 0.5, 0.4)), ("cr", (0, 1))]
)
def test_play_that_is_illegal_or_incomplete_is_refused(line, chances):
    plays = careless_plays(1) | {line: np.outer(chances, np.ones(len(HOLDINGS)))}
    with pytest.raises(ValueError, match=repr(line)):
        given_away(LEVEL, plays)
