from itertools import combinations
from random import Random

import pytest

from razz_trainer.rules.cards import DECK, parse_cards
from razz_trainer.rules.hidden import needed, reach
from tests.drills.referee import best_five, value


@pytest.mark.parametrize(
    ("board", "down", "seen", "best", "worst"),
    [
        ("9s7h4d", 2, "", "9742A", "99974"),
        ("9s7h4d3c", 2, "", "7432A", "99743"),
        ("9s7h4d3c", 3, "", "5432A", "99743"),
        ("9s7h4d3c", 2, "AcAdAhAs", "75432", "99743"),
        ("9s7h4d3c", 2, "9c9d", "7432A", "77943"),
        ("KsKhQdQc", 2, "", "QQK2A", "KKKQQ"),
        ("2s2h2d2c", 3, "", "2243A", "222KK"),
    ],
)
def test_the_best_and_worst_low_behind_a_board(board, down, seen, best, worst):
    found = reach(parse_cards(board), down, parse_cards(seen))
    assert (str(found.best.low), str(found.worst.low)) == (best, worst)


@pytest.mark.parametrize("seed", range(30))
def test_the_ends_are_those_of_every_holding_that_is_left(seed):
    rng = Random(seed)
    deck = rng.sample(DECK[: rng.choice((24, 52))], 24)
    up, down = rng.choice([(3, 2), (4, 2), (4, 3)])
    board, left = deck[:up], deck[up : up + 8]
    lows = [
        value(best_five([str(card) for card in (*board, *held)]))
        for held in combinations(left, down)
    ]
    found = reach(board, down, set(DECK) - set(left))
    assert [value(list(str(end.low))) for end in found] == [min(lows), max(lows)]


def test_a_low_needs_the_ranks_that_its_board_lacks():
    board = parse_cards("Ks4h4d2c")
    assert needed(board, reach(board, 3).best.low) == (1, 3, 5)
