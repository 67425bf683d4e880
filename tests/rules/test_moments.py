"""A hand is cut into the moments that a person at the table would see."""

from itertools import accumulate

from razz_trainer.history.phh_actions import read_action
from razz_trainer.rules.hand import Phase
from razz_trainer.rules.play.engine import apply, start
from razz_trainer.rules.play.moments import moments_of
from razz_trainer.rules.stakes import STANDARD_STAKES, Street

THIRD = "d dh p1 Ac2cKc,d dh p2 Ad2d9d,p1 pb,p2 cbr 10,p1 cc"
LATER = "".join(f",d dh p1 {rank}c,d dh p2 {rank}d,p2 cc,p1 cc" for rank in "3456")


def moments(actions, **options):
    steps = [read_action(action, 0) for action in actions.split(",")]
    states = accumulate(steps, apply, initial=start(STANDARD_STAKES, [100, 100]))
    return list(moments_of(states, **options))


def test_a_streets_deal_is_one_moment_and_each_action_another():
    third = moments(THIRD)
    assert [len(moment.steps) for moment in third] == [2, 1, 1, 1]
    assert [moment.is_deal for moment in third] == [True, False, False, False]
    assert [bool(moment.opening) for moment in third] == [False, True, False, False]
    assert [moment.ends_round for moment in third] == [False, False, False, True]


def test_the_bets_lie_out_after_the_last_call_until_they_are_collected():
    call = moments(THIRD)[-1]
    assert ([seat.bet for seat in call.table.seats], call.table.to_act) == ([10, 10], None)
    collected = call.with_chips_moved()
    assert [seat.bet for seat in collected.table.seats] == [0, 0]
    assert (call.chips_wait, collected.chips_wait) == (True, False)
    assert call.street is collected.street is Street.THIRD


def test_the_pot_is_paid_after_the_last_show():
    *_, first, last = moments(THIRD + LATER + ",p1 sm -,p2 sm -")
    assert (first.chips_wait, last.chips_wait) == (False, True)
    assert (last.table.phase, last.table.stacks) == (Phase.SHOWDOWN, (88, 88))
    assert last.with_chips_moved().table.stacks == (100, 100)


def test_a_showdown_can_be_one_moment():
    last = moments(THIRD + LATER + ",p1 sm -,p2 sm -", showdown_as_one=True)[-1]
    assert [step.seat for step in last.steps] == [0, 1]


def test_cards_that_are_shown_twice_make_one_moment():
    once = moments(THIRD + LATER + ",p1 sm -")
    assert len(moments(THIRD + LATER + ",p1 sm -,p1 sm -")) == len(once)
