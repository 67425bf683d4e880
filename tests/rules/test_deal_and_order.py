"""Rules 5 to 11: the deal, and who acts first."""

from itertools import combinations

import pytest

from razz_trainer.rules.cards import parse_cards
from razz_trainer.rules.events import StreetDealt
from razz_trainer.rules.house import HOUSES
from razz_trainer.rules.play.engine import start
from razz_trainer.rules.stakes import STANDARD_STAKES, SetupError, Stakes
from razz_trainer.rules.steps import DealCommunity
from tests.rules.scripted import Table, crowd, seated


@pytest.mark.parametrize("stacks", [[], [50], [50] * 9, [50, 0]])
def test_rule_5_a_hand_takes_two_to_eight_players_with_chips(stacks):
    with pytest.raises(SetupError):
        start(STANDARD_STAKES, stacks)


@pytest.mark.parametrize(
    "stakes", [(-1, 3, 10, 20), (2, 0, 10, 20), (2, 10, 10, 20), (2, 3, 10, 5)]
)
def test_impossible_stakes_are_refused(stakes):
    with pytest.raises(SetupError):
        Stakes(*stakes)


def test_rule_5_everyone_antes_what_they_can():
    hand = start(STANDARD_STAKES, [50, 2, 1])
    assert (hand.stacks, hand.pot) == ((48, 0, 0), 5)


def test_rule_5_play_goes_clockwise():
    table = seated(4).play("p4 pb, p1 cc")
    assert table.hand.to_act == 1
    assert table.refusal("p3 cc").rule == 5


@pytest.mark.parametrize("card", ["Ac", "3c", "Ad"], ids=["own", "door", "folded"])
def test_rule_5_no_card_is_dealt_twice(card):
    table = seated(3).act("p3 pb, p1 cc, p2 f")
    assert table.refusal(f"d dh p1 {card}").rule == 5


def test_rule_6_the_third_to_sixth_cards_are_up_and_each_street_is_bet():
    hand = seated(2).check_to(8).hand
    dealt = [dict(event.up_cards) for event in hand.events if isinstance(event, StreetDealt)]
    assert [str(cards.get(0)) for cards in dealt] == ["3c", "4c", "5c", "6c", "None"]
    assert hand.seats[0].board == parse_cards("3c4c5c6c")
    assert list(hand.first_actors) == [3, 4, 5, 6, 7]


def test_rule_6_a_later_street_is_one_card_each_and_there_is_no_eighth():
    table = seated(2).act("p2 pb, p1 cc")
    assert table.refusal("d dh p1 9h9s").rule == 6
    assert table.act("d dh p1 9h").refusal("p1 cc").rule == 6
    assert seated(2).check_to(8).refusal("d dh p1 9h").rule == 6


@pytest.mark.parametrize("house", HOUSES.values(), ids=HOUSES)
def test_rule_7_eight_on_seventh_street_share_one_card(house):
    table = crowd(8, house, {})
    card = table.spare[0]
    assert table.refusal(f"d dh p1 {card}").rule == 7
    hand = table.apply(DealCommunity(card)).hand
    assert [hand.cards_of(seat)[6:] for seat in range(8)] == [(card,)] * 8


def test_rule_7_there_is_no_community_card_while_the_deck_lasts():
    assert seated(2).act("p2 pb, p1 cc").refusal("d db 9h").rule == 7
    assert seated(2).check_to(6).finish_round().refusal("d db 9h").rule == 7


@pytest.mark.parametrize("ladder", ["Kc Qs Js Ts 9s 2c As", "9s 9h 9d 9c"], ids=["rank", "suit"])
def test_rule_8_the_highest_door_card_brings_it_in(ladder):
    for high, low in combinations(ladder.split(), 2):
        assert Table(f"4c4d{high}", f"5c5d{low}").hand.to_act == 0
        assert Table(f"4c4d{low}", f"5c5d{high}").hand.to_act == 1


def test_rule_9_the_high_card_posts_or_opens_and_cannot_fold_or_check():
    table = seated(3)
    assert table.turn == "p3: bring_in 3, open 10"
    assert [table.refusal(action).rule for action in ("p3 f", "p3 cc", "p1 pb")] == [9, 9, 8]
    assert table.play("p3 pb").refusal("p1 pb").rule == 9


def test_rule_10_the_lowest_board_acts_first_and_may_check():
    table = Table("2c3cAcAd", "2d3dQdJd", "2h3hKh4h").check_to(4)
    assert table.turn == "p2: fold, check, bet 10"
    assert table.refusal("p1 cc").rule == 10


@pytest.mark.parametrize("boards", [("7s4s", "4c7c"), ("7c4c", "4s7s")])
def test_rule_10_of_tied_boards_the_lowest_seat_acts(boards):
    table = Table("2h3hKhQh", "2c3c" + boards[0], "2d3d" + boards[1]).check_to(4)
    assert table.hand.to_act == 1


def test_rule_10_a_folded_board_does_not_count():
    assert seated(3).check_to(4).play("p1 f, p2 cc, p3 cc").hand.to_act == 1


def test_rule_10_a_community_card_is_no_part_of_a_board():
    # The four of spades would pair the best board, 4-3-2-A, and no other.
    table = Table(
        "9c9dAc2c3c4c", "9h9sAd2d3d5d", "TcTdAh2h3h6h", "ThTsAs2s3s7s",
        "JcJd5c6c7c8c", "JhJs6d7d8dKd", "QcQd5h7h8hKh", "QhQs5s6s8sKs",
    )  # fmt: skip
    assert table.check_to(6).finish_round().act("d db 4s").hand.to_act == 0


def test_rule_11_after_an_all_in_best_board_the_next_seat_acts_not_the_next_best():
    table = Table("2c3c5c4c", "2d3dKdQd", "2h3h6h4h", stacks=[5, 99, 99]).check_to(4)
    assert table.hand.to_act == 1
    assert table.refusal("p3 cc").rule == 11


def test_rule_11_after_an_all_in_high_card_the_next_seat_acts_not_the_next_highest():
    table = Table("2c3c5c", "2d3dQd", "2h3hKh", stacks=[99, 99, 2])
    assert table.hand.to_act == 0
    assert table.refusal("p2 pb").rule == 11
