"""Rules 20 to 23: side pots, the order of showing, and the payout."""

from razz_trainer.rules.events import StreetBegan
from razz_trainer.rules.hand import Phase
from razz_trainer.rules.play.dealer import dealer_step
from razz_trainer.rules.steps import Show
from tests.rules.scripted import Table, on_fifth, seated


def test_rule_20_a_player_wins_from_each_opponent_only_what_they_put_in():
    table = on_fifth(5, 15, 99, 99).play("p1 cbr 5, p2 cbr 15, p3 cbr 35, p4 cc").show_down()
    assert table.won == [4 * 10, 3 * 10, 2 * 20, 0]


def test_rule_20_a_short_ante_wins_only_that_much_of_each_ante():
    assert seated(3, stacks=[1, 99, 99]).show_down().won == [3, 8, 0]


def test_rule_20_a_folded_players_chips_stay_in_each_pot():
    table = on_fifth(5, 99, 99).play("p1 cbr 5, p2 cbr 20, p3 cc, p2 f").show_down()
    assert table.won == [30, 0, 30]


def test_rule_20_nobody_bets_more_than_their_stack():
    assert on_fifth(15, 99).refusal("p1 cbr 20").rule == 20


def test_rule_21_with_no_betting_left_the_cards_are_dealt_out():
    table = on_fifth(20, 99).act("p1 cbr 20, p2 cc")
    assert table.refusal("p2 cbr 20").rule == 15
    hand = table.deal().hand
    assert hand.phase is Phase.SHOWDOWN
    assert [len(seat.cards) for seat in hand.seats] == [7, 7]


def test_rule_21_the_dealer_turns_the_hands_up_before_the_rest_is_dealt():
    table = on_fifth(20, 99).act("p1 cbr 20, p2 cc")
    for seat in (0, 1):
        step = dealer_step(table.hand, [])
        assert step == Show(seat, table.hand.seats[seat].cards)
        table.apply(step)


def test_rule_21_hands_stay_down_while_betting_is_possible():
    assert {on_fifth(99, 99).refusal(action).rule for action in ("p1 sm -", "p1 sm")} == {21}


def test_rule_22_the_last_to_raise_on_seventh_shows_first_and_the_rest_follow_clockwise():
    table = seated(3).check_to(7).play("p1 cbr 20, p2 cbr 40, p3 cc, p1 cc")
    assert table.hand.show_order == (1, 2, 0)


def test_rule_22_a_raise_counts_however_little_it_is():
    table = seated(3, stacks=[99, 99, 26]).check_to(7)
    assert table.play("p1 cbr 20, p2 cc, p3 cbr 21, p1 cc, p2 cc").hand.show_order == (2, 0, 1)


def test_rule_22_a_bet_on_sixth_street_does_not_count():
    table = seated(3).check_to(6).play("p1 cc, p2 cbr 20, p3 cc, p1 cc").check_to(8)
    assert table.hand.show_order == (0, 1, 2)


def test_rule_22_the_last_side_pot_shows_first():
    table = on_fifth(5, 15, 99, 99).play("p1 cbr 5, p2 cbr 15, p3 cbr 35, p4 cc")
    assert table.check_to(7).play("p3 cc, p4 cbr 20, p3 cc").hand.show_order == (3, 2, 1, 0)


def test_rule_22_a_player_alone_in_a_side_pot_still_shows_earlier():
    table = on_fifth(5, 99, 99).play("p1 cbr 5, p2 cbr 20, p3 cc, p2 f")
    assert table.hand.show_order == (2, 0)


def test_rule_23_a_mucked_hand_gives_up_the_pot():
    assert seated(3).check_to(8).act("p1 sm, p2 sm -, p3 sm -").won == [0, 15, 0]


def test_rule_23_equal_lows_split_whatever_their_suits_and_other_cards():
    assert Table("Ac2c3c4c6cKcQc", "As2d3h4s6d7h8s").show_down().won == [5, 5]


def test_rule_23_a_player_shows_only_the_cards_they_were_dealt():
    assert seated(2).check_to(8).refusal("p1 sm Ac2c3c4c5c6cKs").rule == 23


def test_rule_23_a_side_pot_is_won_by_whoever_is_left_in_it_even_if_they_then_muck():
    table = on_fifth(5, 99, 99).play("p1 cbr 5, p2 cbr 20, p3 cc").check_to(8)
    assert table.act("p2 sm, p3 sm").won == [30, 0, 30]


def test_rule_23_cards_that_were_shown_speak_even_if_then_mucked():
    assert seated(2).check_to(8).act("p1 sm -, p1 sm, p2 sm -").won == [10, 0]


def test_rule_21_a_hand_may_be_shown_in_the_middle_of_a_deal():
    hand = on_fifth(20, 99).act("p1 cbr 20, p2 cc, d dh p1 9h, p1 sm -, d dh p2 9s").hand
    assert [e.street for e in hand.events if isinstance(e, StreetBegan)] == [3, 4, 5, 6]
