"""Each row of the table of house rules."""

import pytest

from razz_trainer.rules.house import CARDROOM, ONLINE, TOURNAMENT
from razz_trainer.rules.play.dealing import deck_ruling
from razz_trainer.rules.short_deck import LastCard, rule_last_card
from razz_trainer.rules.stakes import Stakes
from razz_trainer.rules.steps import WagerTo
from tests.rules.scripted import Table, crowd, seated

UNCAPPED = 12


def wagers_allowed(table):
    count = 0
    while count < UNCAPPED and isinstance(step := table.options.choices[-1].step, WagerTo):
        table.apply(step)
        count += 1
    return count


@pytest.mark.parametrize("street", [3, 4, 7])
@pytest.mark.parametrize(
    ("house", "players", "wagers"),
    [
        (CARDROOM, 3, 5), (CARDROOM, 2, UNCAPPED),
        (ONLINE, 3, 4), (ONLINE, 2, 4),
        (TOURNAMENT, 3, 5), (TOURNAMENT, 2, 5),
    ],
)  # fmt: skip
def test_the_cap_on_a_street(house, players, wagers, street):
    assert wagers_allowed(seated(players, house=house).check_to(street)) == wagers


def test_the_bring_in_does_not_count_toward_the_cap():
    assert wagers_allowed(seated(3).act("p3 pb")) == 5


def test_a_cardroom_lifts_the_cap_only_if_the_round_starts_with_two_who_have_chips():
    assert wagers_allowed(seated(3).check_to(4).act("p1 f")) == 5
    assert wagers_allowed(seated(3, stacks=[5, 500, 500]).check_to(4)) == UNCAPPED


@pytest.mark.parametrize(("house", "stub"), [(CARDROOM, 13), (TOURNAMENT, 13), (ONLINE, 16)])
def test_burn_cards_come_out_of_the_stub_except_online(house, stub):
    assert deck_ruling(crowd(6, house, {}).hand).stub == stub


@pytest.mark.parametrize(
    ("stub", "players", "way"),
    [
        (7, 5, LastCard.AS_USUAL),
        (6, 5, LastCard.BURNS_SHUFFLED_IN),
        (4, 5, LastCard.BURNS_SHUFFLED_IN),
        (3, 5, LastCard.COMMUNITY),
        (2, 5, LastCard.COMMUNITY_WITH_BURNS_SHUFFLED_IN),
        (2, 3, LastCard.BURNS_SHUFFLED_IN),
        (1, 8, LastCard.COMMUNITY_WITH_BURNS_SHUFFLED_IN),
    ],
)
def test_a_cardroom_with_a_short_deck(stub, players, way):
    assert rule_last_card(CARDROOM, 52 - 3 - stub, players).way is way


@pytest.mark.parametrize(("folds", "community"), [(3, True), (4, False)])
def test_online_shares_a_card_only_if_the_stub_is_smaller_than_the_field(folds, community):
    # Eight who see sixth street leave four cards, and folded ones do not come back.
    assert deck_ruling(crowd(8, ONLINE, {6: folds}).hand).community is community


def odd_pot(*cards, house):
    """The last seat loses, so that the pot is one chip more than its winners can share."""
    return Table(*cards, house=house, stakes=Stakes(0, 1, 2, 4)).show_down().won


@pytest.mark.parametrize(("house", "won"), [(CARDROOM, [1, 2, 0]), (ONLINE, [2, 1, 0])])
def test_an_odd_chip_goes_to_the_highest_card_that_plays_or_online_to_the_lowest_seat(house, won):
    cards = "As3s4s6s8hKsQs", "Ac3c4c6c8c8sJc", "9c9dTcTdJdJhQd"
    assert odd_pot(*cards, house=house) == won


@pytest.mark.parametrize(("house", "won"), [(CARDROOM, [2, 3, 3, 0]), (ONLINE, [3, 3, 2, 0])])
def test_odd_chips_go_one_each(house, won):
    cards = "Ac2c3c4c6cKcQc", "As2s3s4s6sKsQs", "Ad2d3d4d6dKdQd", "9c9dTcTdJdJhQh"
    assert Table(*cards, house=house, stakes=Stakes(1, 1, 2, 4)).show_down().won == won


def test_if_the_highest_card_is_the_community_card_the_next_decides_the_odd_chip():
    table = Table(
        "Ac2c3c4cKcKd", "As2s3s4sKhKs", "Ad2d9c9d9h9s", "Ah2hTcTdThTs",
        "3d4dJcJdJhJs", "3h4hQcQdQhQs", "5c5d8c8d8h8s", "6c6d7c7d7h7s",
        stacks=[99] * 7 + [4],
    )  # fmt: skip
    table.check_to(6).finish_round().act("d db 5s")
    # The main pot is 8 × 4. The side pot is 7 × 1, and the four of spades takes its odd chip.
    assert table.show_down().won[:2] == [16 + 3, 16 + 4]


def test_after_an_all_in_high_card_a_cardroom_lets_the_next_player_pass_the_choice_on():
    table = seated(4, stacks=[99, 99, 99, 2])
    assert table.turn == "p1: fold, bring_in 3, open 10"
    assert table.refusal("p1 cc").rule == 9
    assert table.act("p1 f").turn == "p2: fold, bring_in 3, open 10"


def test_after_an_all_in_high_card_online_the_next_player_must_open():
    assert seated(4, stacks=[99, 99, 99, 2], house=ONLINE).turn == "p1: bring_in 3, open 10"


@pytest.mark.parametrize(
    ("house", "order"), [(CARDROOM, (0, 1, 2)), (ONLINE, (0, 1, 2)), (TOURNAMENT, (1, 2, 0))]
)
def test_with_no_bet_on_seventh_only_a_tournament_has_the_best_board_show_first(house, order):
    table = Table("Ac2c9cTcJcQc", "Ad2d3d4d5d6d", "Ah2h5h6h7h8h", house=house)
    assert table.check_to(8).hand.show_order == order
