import pytest

from razz_trainer.activities.play.aids import cards_seen, current_low
from razz_trainer.rules.cards import parse_cards
from razz_trainer.rules.play.betting import options
from razz_trainer.rules.play.engine import apply, start
from razz_trainer.rules.seat_view import view_of
from razz_trainer.rules.stakes import STANDARD_STAKES
from razz_trainer.rules.steps import Deal


def first_seats_view(*hands):
    cards = [parse_cards(hand) for hand in hands]
    hand = start(STANDARD_STAKES, [100] * len(hands))
    for number in range(len(cards[0])):
        while hand.to_act is not None:
            hand = apply(hand, options(hand).stay.step)
        for seat, own in enumerate(cards):
            hand = apply(hand, Deal(seat, own[number : number + 1]))
    return view_of(hand, 0)


@pytest.mark.parametrize(
    ("mine", "theirs", "label", "outlook"),
    [
        ("2c5d7h", "KcKdKh", "7-5-2", ""),
        ("2c5d7h3sKd8c", "QcQdQhQsJcJd", "8-7-5-3-2", "At best, the next card makes 7-5-3-2-A."),
        ("2c5d7h3sKd8c", "QcQdAcAdAhAs", "8-7-5-3-2", "At best, the next card makes 7-5-4-3-2."),
        ("Ac2c3c4c5c", "KcKdKhQcQd", "5-4-3-2-A", "No one card can improve it."),
    ],
)
def test_the_current_low_looks_ahead_by_the_cards_still_live(mine, theirs, label, outlook):
    low = current_low(first_seats_view(mine, theirs))
    assert (low.label, low.outlook) == (label, outlook)


def test_cards_seen_leaves_out_other_seats_down_cards():
    counts = dict(cards_seen(first_seats_view("AcAdTc", "KcKdAh")))
    assert {rank: count for rank, count in counts.items() if count} == {"A": 3, "10": 1}


@pytest.mark.parametrize(
    ("mine", "theirs", "name"),
    [
        ("6c5d4h", "KcKdKh", "3 cards so far. A low takes five."),
        ("6c5d4hQs", "KcKdKhQc", "4 cards so far. A low takes five."),
        ("6c6d4h", "KcKdKh", "Pair of sixes"),
        ("6c5d4h3s7d", "KcKdKhQcQd", "Seven-six low"),
    ],
)
def test_the_current_low_is_never_called_high(mine, theirs, name):
    assert current_low(first_seats_view(mine, theirs)).name == name
