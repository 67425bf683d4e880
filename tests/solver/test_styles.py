"""A player's habits, blended into the solution."""

from dataclasses import replace

import pytest

from razz_trainer.odds.notation import read_spot, write_ranks
from razz_trainer.solver.solution import Solution
from razz_trainer.solver.style import SITUATIONS, Habit
from razz_trainer.solver.typed import typed_problem

NEVER, ALWAYS = -30, 30
SOLVED = (Habit(0, 0, 0, 0, 0),) * SITUATIONS


def bluffs_against(fold_bias, weight):
    """Sure winners and losers against a bluff-catcher, who should call 80% of the time."""
    problem = typed_problem(read_spot(["[A23,JQK]4567", "88T9456"]), 4, cap=1)
    rival = (Habit(fold_bias, 0, NEVER, 0, weight),) * SITUATIONS
    turn = Solution(replace(problem, styles=(SOLVED, rival)), 0, 600).turn(())
    return {write_ranks(held.down): held for held in turn.hands}["JQK"]


def test_nobody_bluffs_a_player_who_never_folds():
    loser = bluffs_against(NEVER, 0.9)
    assert loser.policy[1] < 0.01
    # The tenth that is solved folds, and so does a whim of one in a hundred.
    folds = 0.1 + 0.9 * 0.01
    assert loser.values[1] == pytest.approx(4 * folds - (1 - folds), abs=0.02)


def test_everybody_bluffs_a_player_who_folds_too_much():
    assert bluffs_against(ALWAYS, 0.5).policy[1] > 0.99


def test_a_small_habit_is_made_up_for_by_the_rest_of_the_play():
    assert bluffs_against(ALWAYS, 0.1).policy[1] == pytest.approx(1 / 5, abs=0.02)
