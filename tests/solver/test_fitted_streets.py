"""Third to fifth street, against exact equities and the judge's figures."""

from random import Random

import pytest

from razz_trainer import equity
from razz_trainer.odds.notation import read_spot
from razz_trainer.rules.events import Move
from razz_trainer.solver.fitted.later_betting import VALUES
from razz_trainer.solver.solution import Solution
from razz_trainer.solver.typed import typed_problem
from tests.solver.real_cards import ORDER


def solved(hands, pot, dead="", rounds=60, **terms):
    return Solution(typed_problem(read_spot(hands, dead), pot, **terms), 0, rounds)


@pytest.mark.parametrize("seed", range(12))
def test_a_holdings_equity_is_within_a_point_and_a_half_of_the_exact_count(seed):
    rng, size = Random(seed), 3 + seed % 3
    cards = rng.sample(ORDER[:9] * 4, 2 * size + 3)
    one, other, dead = ("".join(cards[n * size : (n + 1) * size]) for n in range(3))
    [held] = solved([one, other], 2, dead, rounds=1).turn(()).hands
    assert held.equity == pytest.approx(equity([one, other], dead).players[0].equity, abs=0.015)


@pytest.mark.parametrize("hands", [["[8-]35", "xx2K"], ["xx357", "[9-]248"]])
def test_with_next_to_no_chips_left_the_value_is_the_equity(hands):
    value = solved(hands, 10, "J9", stack=0.0001).value[0]
    assert value == pytest.approx(10 * equity(hands, "J9").players[0].equity, abs=0.03)


# The first player's value by `benchmarks.judge`, which solves to the showdown with nothing fitted.
JUDGED = [(["[8-]357", "xx248"], 3, "J9", 2.5764)]


@pytest.mark.parametrize(("hands", "pot", "dead", "value"), JUDGED)
def test_a_fifth_street_is_worth_about_what_the_judge_proves(hands, pot, dead, value):
    assert solved(hands, pot, dead).value[0] == pytest.approx(value, abs=0.05)
    # Equity alone is far off, so the fitted values are what gets it right.
    assert abs(pot * equity(hands, dead).players[0].equity - value) > 0.15


@pytest.mark.parametrize("hands", [["xxK", "xx4"], ["xx27", "xx3J"], ["[8-]357", "xx248"]])
@pytest.mark.parametrize("terms", [{}, {"stack": 1.3}, {"cap": 1}])
def test_the_players_share_the_pot_and_each_turn_is_a_mix(hands, terms):
    solution = solved(hands, 2, rounds=40, **terms)
    assert sum(solution.value) == pytest.approx(2, abs=0.005)
    assert solution.exploitability < 0.01
    for line in solution.forks:
        turn = solution.turn(line)
        assert [sum(held.policy) for held in turn.hands] == pytest.approx([1] * len(turn.hands))


def test_a_larger_ante_is_fought_for_with_more_hands():
    def folds(pot):
        return solved(["xx9", "xx7"], pot).turn((Move.BRING_IN, Move.COMPLETE)).how_often(0)

    assert folds(0.1) > folds(0.8) + 0.1 > folds(3) + 0.2


def test_dead_cards_count():
    def draw(dead):
        return solved(["A23K4", "[8-]78Q"], 3, dead).value[0]

    assert draw("555666") < draw("KKQQJJ") - 0.1


def test_the_values_that_ship_are_within_twenty_megabytes():
    assert 0 < sum(file.stat().st_size for file in VALUES.iterdir()) <= 20e6
