"""Rules 12 to 19: sizes, turns and all-ins. Amounts in a `turn` are totals for the street."""

import pytest

from razz_trainer.rules.hand import Phase
from razz_trainer.rules.house import ONLINE
from razz_trainer.rules.refusals import Why
from tests.rules.scripted import Table, on_fifth, seated


@pytest.mark.parametrize(("street", "bet"), [(4, 10), (5, 20), (6, 20), (7, 20)])
def test_rule_12_the_bet_doubles_from_fifth_street(street, bet):
    table = seated(2).check_to(street)
    assert table.turn == f"p1: fold, check, bet {bet}"
    assert {table.refusal(f"p1 cbr {size}").rule for size in (0, bet - 1, bet + 1, 2 * bet)} == {12}
    assert table.play(f"p1 cbr {bet}").turn == f"p2: fold, call {bet}, raise {2 * bet}"


def test_rule_12_an_open_pair_does_not_allow_a_big_bet():
    table = Table("2c3cAcAd", "2d3d9c9d").check_to(4)
    assert table.turn == "p1: fold, check, bet 10"
    assert table.refusal("p1 cbr 20").rule == 12


def test_rule_13_a_completion_is_to_the_small_bet():
    table = seated(3).play("p3 pb")
    assert table.turn == "p1: fold, call 3, complete 10"
    assert table.refusal("p1 cbr 13").rule == 13
    assert table.play("p1 cbr 10").turn == "p2: fold, call 10, raise 20"


def test_rule_14_a_bring_in_that_is_only_called_gets_no_further_turn():
    table = seated(3).act("p3 pb, p1 cc, p2 f")
    assert table.hand.phase is Phase.DEALING
    assert table.refusal("p3 cbr 10").rule == 14


def test_rule_14_a_completed_bring_in_acts_again():
    assert seated(3).play("p3 pb, p1 cc, p2 cbr 10").turn == "p3: fold, call 10, raise 20"


def test_rule_15_a_round_lasts_until_all_have_acted_and_matched():
    table = on_fifth(99, 99, 99).act("p1 cc, p2 cbr 20, p3 cc")
    assert table.refusal("d dh p1 9s").rule == 15
    assert table.act("p1 cc").refusal("p2 cbr 40").rule == 15


def test_rule_15_check_raising_is_allowed():
    assert on_fifth(99, 99).play("p1 cc, p2 cbr 20").turn == "p1: fold, call 20, raise 40"


def test_rule_15_a_fold_to_no_bet_leaves_the_last_player_the_pot_unshown():
    table = on_fifth(99, 99).play("p1 f")
    assert table.won == [0, 10]
    assert not table.hand.seats[1].shown
    assert table.refusal("p2 cc").why is Why.HAND_OVER


def test_rule_15_the_only_player_with_chips_acts_only_when_facing_a_bet():
    assert on_fifth(20, 99).act("p1 cbr 20").turn == "p2: fold, call 20"
    assert on_fifth(0, 99, 99).act("p2 f").hand.to_act is None


def test_rule_16_nobody_raises_unless_an_opponent_can_call_some_of_it():
    assert on_fifth(20, 99, 20).act("p1 cbr 20").refusal("p2 cbr 40").rule == 16
    assert on_fifth(20, 99, 21).act("p1 cbr 20").turn == "p2: fold, call 20, raise 40"


@pytest.mark.parametrize("written", [20, 4], ids=["in full", "cut"])
def test_rule_16_what_nobody_matched_goes_back(written):
    hand = on_fifth(99, 4).act(f"p1 cbr {written}, p2 cc").hand
    assert (hand.pot, hand.stacks) == (18, (95, 0))


def test_rule_16_a_wager_is_cut_to_nothing_but_what_could_be_matched():
    assert on_fifth(99, 4).refusal("p1 cbr 5").rule == 12


@pytest.mark.parametrize(("all_in", "raised"), [(10, 30), (15, 35), (19, 39)])
def test_rule_17_half_a_bet_all_in_reopens_the_betting_and_is_raised_by_a_full_bet(all_in, raised):
    table = on_fifth(99, all_in, 99).act(f"p1 cc, p2 cbr {all_in}, p3 cc")
    assert table.turn == f"p1: fold, call {all_in}, raise {raised}"
    assert table.refusal("p1 cbr 20").rule == 17


@pytest.mark.parametrize(("all_in", "last", "turn"), [(10, 70, ""), (9, 60, ", raise 80")])
def test_rule_17_only_an_all_in_of_half_a_bet_counts_toward_the_cap(all_in, last, turn):
    table = on_fifth(all_in, 200, 200, house=ONLINE)
    table.act(f"p1 cbr {all_in}, p2 cbr {last - 40}, p3 cbr {last - 20}, p2 cbr {last}")
    assert table.turn == f"p3: fold, call {last}{turn}"


def test_rule_17_the_half_is_measured_from_the_last_full_wager():
    table = on_fifth(99, 25, 30, 99).act("p1 cbr 20, p2 cbr 25, p3 cbr 30, p4 cc")
    assert table.turn == "p1: fold, call 30, raise 50"


def test_rule_18_an_all_in_bet_of_5_is_completed_to_20():
    table = on_fifth(99, 5, 99).act("p1 cc, p2 cbr 5")
    assert table.turn == "p3: fold, call 5, complete 20"
    assert table.refusal("p3 cbr 25").rule == 18


def test_rule_18_after_a_bet_of_20_an_all_in_to_29_is_completed_to_40():
    table = on_fifth(99, 29, 99).act("p1 cbr 20, p2 cbr 29")
    assert table.turn == "p3: fold, call 29, complete 40"
    assert table.act("p3 cbr 40").turn == "p1: fold, call 40, raise 60"


def test_rule_18_a_small_all_in_does_not_reopen_after_a_check_or_a_bet():
    assert on_fifth(99, 9, 99).act("p1 cc, p2 cbr 9, p3 cc").turn == "p1: fold, call 9"
    table = on_fifth(99, 29, 99).act("p1 cbr 20, p2 cbr 29, p3 cc")
    assert table.turn == "p1: fold, call 29"
    assert table.refusal("p1 cbr 40").rule == 18


def test_rule_18_a_small_all_in_does_not_reopen_after_the_bring_in_or_a_call():
    table = seated(3, stacks=[99, 6, 99]).act("p3 pb, p1 cc, p2 cbr 4")
    assert table.turn == "p3: fold, call 4"
    assert table.act("p3 cc").turn == "p1: fold, call 4"


def test_rule_18_on_third_street_the_half_is_measured_from_nothing():
    table = seated(3, stacks=[99, 7, 99]).act("p3 pb, p1 cc, p2 cbr 5")
    assert table.turn == "p3: fold, call 5, raise 15"


def test_rule_19_a_short_bring_in_costs_the_full_bring_in_to_call():
    assert seated(3, stacks=[99, 99, 3]).act("p3 pb").turn == "p1: fold, call 3, complete 10"


def test_rule_19_a_call_costs_no_more_than_an_opponent_could_match():
    assert seated(2, stacks=[99, 3]).act("p2 pb").turn == "p1: fold, call 1"
    assert seated(3, stacks=[99, 4, 3]).act("p3 pb").turn == "p1: fold, call 2"
    assert seated(3, stacks=[99, 99, 3]).act("p3 pb, p1 f").turn == "p2: fold, call 1"
