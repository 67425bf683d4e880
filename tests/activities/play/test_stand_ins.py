from random import Random

import pytest

from razz_trainer.activities.coach.cast import CAST
from razz_trainer.activities.play.practice import PracticeTable
from razz_trainer.activities.play.set_deals import DealKind
from razz_trainer.activities.play.table_setup import TableSetup
from razz_trainer.rules.events import Move
from tests.activities.play.test_practice import to_turn

SCRIPTED = [DealKind.STEAL, DealKind.DEFEND, DealKind.BAD_FOURTH, DealKind.FIRST]


@pytest.mark.parametrize("kind", SCRIPTED)
@pytest.mark.parametrize("seats", [2, 3, 8])
def test_a_script_never_makes_a_caller_fold_or_bet(kind, seats):
    for seed in range(5):
        setup = TableSetup(("caller",) * (seats - 1))
        table = PracticeTable(setup, Random(seed), lambda *hand: None, first=kind)
        to_turn(table)
        names = table.seat_names()
        assert len(set(names)) == seats
        for acted in table.hand.actions:
            if acted.seat != table.user and CAST[names[acted.seat]].bot == "caller":
                assert acted.move in (Move.BRING_IN, Move.CALL, Move.CHECK)


def test_a_stand_in_is_announced_and_leaves_after_the_deal():
    setup = TableSetup(("caller",))
    table = PracticeTable(setup, Random(1), lambda *hand: None, 0, DealKind.DEFEND)
    log = [line.text for line in to_turn(table).log]
    assert table.seat_names() == ["You", "Marek"]
    assert "Hugo never plays as this deal needs, so Marek sits in" in log
    table.leave()
    table.next_hand()
    assert table.seat_names() == ["You", "Hugo"]
