from random import Random

import pytest

from razz_trainer.activities.play.guidance import guidance
from razz_trainer.activities.play.paced_hand import Upcoming
from razz_trainer.activities.play.practice import PracticeTable
from razz_trainer.activities.play.set_deals import DealKind
from razz_trainer.activities.play.table_setup import LINE_UP, TableSetup
from razz_trainer.activities.settings.app_settings import Settings
from razz_trainer.rules.cards import parse_cards
from razz_trainer.rules.hand import Phase
from razz_trainer.rules.play.dealer import dealer_step
from razz_trainer.rules.play.engine import apply, start
from razz_trainer.rules.play.intent import Intent
from razz_trainer.rules.seat_view import view_of
from razz_trainer.rules.stakes import STANDARD_STAKES
from razz_trainer.staging.decks import stacked_deck
from tests.activities.play.test_practice import random_snapshots, to_turn


def told_at_each_turn(mine, theirs):
    """The guidance of a hand that two players check and call to its end, and at that end."""
    hand, deck = (
        start(STANDARD_STAKES, [500, 500]),
        stacked_deck([*map(parse_cards, (mine, theirs))]),
    )
    told = []
    while True:
        if hand.to_act == 0 or hand.phase is Phase.OVER:
            told.append(guidance(view_of(hand, 0), hand.events, ["You", "Ada"]))
        if hand.phase is Phase.OVER:
            return told
        hand = apply(hand, dealer_step(hand, deck) or view_of(hand, hand.to_act).options.stay.step)


@pytest.mark.parametrize(
    ("mine", "theirs", "ending"),
    [
        (
            "As2s3s5s8sKsQs",
            "Ah2h3h6h8hKhQh",
            "You win 10 with 8-5-3-2-A. It beats 8-6-3-2-A: compare from the highest card down,"
            " and 5 is lower than 6.",
        ),
        (
            "AsAc2s2c3s3c4s",
            "9hThJhQhKhKdQd",
            "Ada wins 10 with K-Q-J-10-9. It beats A-A-4-3-2: five different cards beat any hand"
            " with a pair.",
        ),
        (
            "KsKcQsQcJsJcTs",
            "AhAdAc2h2d2c3h",
            "pair of jacks counts as lower than two pair, twos and aces",
        ),
        ("3s3c4s4c5s5c6s", "2h2dKhKdQhQdJh", "Ada wins 10 with 2-2-K-Q-J. It beats 3-3-6-5-4"),
        ("As2s3s5s8sKsQs", "Ah2h3h5h8hKhQh", "Equal lows split the pot"),
    ],
)
def test_the_ending_says_why_the_hand_was_won(mine, theirs, ending):
    assert ending in told_at_each_turn(mine, theirs)[-1].story


def test_each_button_is_explained_with_what_it_costs():
    third, fourth, fifth, *_rest = told_at_each_turn("As2sKs5s8s3sQs", "Ah2h3h6h8hKhQh")
    assert third.story.endswith("You show the highest card, so you must open the betting.")
    assert third.hints == (
        "Not allowed now.",
        "Pay 3, the least that you may.",
        "Pay 10. Others must match it or fold.",
    )
    assert fourth.story == "Everyone still in has a fourth card, face up. Nobody has bet."
    assert fifth.hints[1:] == ("Stay in without betting.", "Pay 20. Others must match it or fold.")


@pytest.mark.parametrize("seed", range(12))
def test_every_moment_has_words_and_only_a_turn_has_hints(seed):
    for table, _snapshot in random_snapshots(seed, hands=3):
        told = table.snapshot(Settings(show_guide=True)).guidance
        assert told.story.endswith(".")
        assert len(told.hints) == (3 if table.upcoming is Upcoming.USER else 0)


@pytest.mark.parametrize("seats", range(2, 9))
def test_a_first_hand_is_worth_playing_and_the_next_is_a_fair_one(seats):
    for seed in range(10):
        kept, setup = [], TableSetup(LINE_UP[: seats - 1])
        table = PracticeTable(
            setup, Random(seed), lambda *hand, kept=kept: kept.append(hand), first=DealKind.FIRST
        )
        assert all(button.enabled for button in to_turn(table).buttons)
        ranks = {card.rank for card in table.hand.seats[table.user].cards}
        assert len(ranks) == 3
        assert max(ranks) <= 6
        table.act(Intent.FOLD)
        to_turn(table)
        table.next_hand()
        table.advance()
        table.leave()
        assert [hand[-1] for hand in kept] == ["first", None]


def test_a_first_turn_tells_who_had_to_open_and_who_raised():
    table = PracticeTable(TableSetup(), Random(1), lambda *hand: None, first=DealKind.FIRST)
    to_turn(table)
    story = table.snapshot(Settings(show_guide=True)).guidance.story
    assert story.endswith(
        "Marek shows the highest card, so must open the betting. Filip completes to 10."
        " To complete is to raise to a full bet."
    )


def test_the_aim_of_the_game_is_told_in_the_first_hand_at_a_table_only():
    table, stories = PracticeTable(TableSetup(("caller",)), Random(1), lambda *hand: None), []
    for _hand in range(2):
        to_turn(table)
        stories.append(table.snapshot(Settings(show_guide=True)).guidance.story)
        table.leave()
        table.next_hand()
    assert stories[0].startswith("The lowest hand wins")
    assert stories[1].startswith("Others see only your ")


@pytest.mark.parametrize("seats", range(2, 9))
def test_a_first_hand_that_is_called_down_is_a_six_against_an_eight(seats):
    for seed in range(3):
        setup = TableSetup(("caller",) * (seats - 1))
        table = PracticeTable(setup, Random(seed), lambda *hand: None, first=DealKind.FIRST)
        while to_turn(table).upcoming is Upcoming.USER:
            table.act(Intent.STAY)
        mine, rivals = (table.hand.seats[table.user - step].cards for step in (0, 1))
        assert sorted({card.rank for card in mine})[4] <= 6
        # With eight seats the deck has no place set aside for the last card.
        assert sorted({card.rank for card in rivals})[4] in ((7, 8) if seats == 8 else (8,))
