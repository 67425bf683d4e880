"""The coach's figures as they are worded. They are set here, so that no fit can change them."""

import re

import pytest

from razz_trainer.activities.coach.notes import advice_note
from razz_trainer.odds.ranges import ALL_HANDS
from razz_trainer.rules.events import Move
from razz_trainer.rules.play.intent import Intent
from razz_trainer.rules.seat_view import view_of
from razz_trainer.strategy.coach.advice import advice_from
from razz_trainer.strategy.coach.assessment import Assessment
from tests.strategy.spots import OPENED, TWO_BRICKS, dealt, played

FOLD, STAY, WAGER = Intent
FACING_A_BET = {FOLD: (0, 0), STAY: (0.75, 0.4), WAGER: (0.25, 0.39)}


def advised(then, plays, needed=0.26, exact=False):
    hand = played("Ac2d3h ????7s", then)
    view = view_of(hand, hand.to_act)
    policy, values = ({play: each[n] for play, each in plays.items()} for n in (0, 1))
    ranges = {1 - view.seat: ALL_HANDS}
    return advice_from(view, Assessment(ranges, 0.4, 0.26, needed, policy, values, exact, {}, None))


def table(note):
    return [(each.name, each.often, each.worth, each.is_sound) for each in note.values.plays]


def test_every_play_has_its_worth_and_how_often_it_is_made():
    note = advice_note(advised(TWO_BRICKS, FACING_A_BET))
    assert table(note) == [
        ("Fold", "0%", "0.00", False),
        ("Call 20", "75%", "0.40", True),
        ("Raise to 40", "25%", "0.39", True),
    ]


@pytest.mark.parametrize(("exact", "word"), [(True, "Exact"), (False, "Estimated")])
def test_the_key_gives_the_error_and_says_whether_the_values_are_exact(exact, word):
    advice = advised(TWO_BRICKS, FACING_A_BET, exact=exact)
    key = advice_note(advice).values.key
    assert key.startswith(word)
    assert f"{advice.error:.2f}" in key


def test_a_fold_to_no_bet_is_listed_and_marked_when_it_was_made():
    checked_to = f"{OPENED}, {dealt('Kc', '4s')}, p2 cc"
    note = advice_note(advised(checked_to, {STAY: (1, 0.9), WAGER: (0, -0.5)}), Move.FOLD)
    assert table(note) == [
        ("Fold (your\xa0play)", "0%", "0.00", False),
        ("Check", "100%", "0.90", True),
        ("Bet 10", "0%", "−0.50", False),
    ]
    assert [each.was_made for each in note.values.plays] == [True, False, False]
    assert note.prices == ()


@pytest.mark.parametrize("needed", [0.05, 0.26, 0.27, 0.45])
def test_the_bar_marks_just_the_prices_that_the_words_name(needed):
    note = advice_note(advised(TWO_BRICKS, FACING_A_BET, needed))
    named = [int(each) / 100 for each in re.findall(r"(\d+)%", note.price_line)]
    assert note.prices == pytest.approx(named)
    assert note.prices[0] == 0.26
