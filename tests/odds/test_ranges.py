import subprocess
import sys
from collections import Counter

import pytest

from razz_trainer.odds.ranges import ALL_HANDS, NO_HANDS, Range
from razz_trainer.rules.cards import RANKS

FULL_DECK = dict.fromkeys(RANKS, 4)


@pytest.mark.parametrize(("holdings", "size", "deals"), [(91, 2, 1326), (455, 3, 22100)])
def test_a_full_range_holds_every_deal_of_a_full_deck(holdings, size, deals):
    full = Range.from_weights([1.0] * holdings)
    assert full == Range.of(size, lambda holding: True)
    assert sum(full.dealt_from(FULL_DECK).values()) == deals


def test_a_holding_is_dealt_in_as_many_ways_as_its_cards_are_left():
    half_pairs = Range.of(2, lambda holding: 0.5 if len(set(holding)) == 1 else 1)
    assert half_pairs.dealt_from(Counter({1: 3, 2: 1})) == {(1, 1): 1.5, (1, 2): 3}


def test_a_cell_is_as_full_as_the_deals_in_it():
    assert NO_HANDS.with_cells(ALL_HANDS.by_cell(), held=True) == ALL_HANDS
    # Q-Q-Q is 4 deals and Q-Q-K is 24, and K-K-K has its cell to itself.
    cells = Range.of(3, lambda holding: holding in {(12, 12, 12), (13, 13, 13)}).by_cell()
    assert {cell: mean for cell, mean in cells.items() if mean} == {(12, 12): 4 / 28, (13, 13): 1}


def test_a_range_does_not_load_numpy():
    code = "import sys, razz_trainer.odds.ranges; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
