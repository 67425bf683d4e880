"""What a worksheet's table shows and can hide, with no help from the engine."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from math import sqrt

from tests.drills.referee import RANKS, value
from tests.drills.sheets import of_level


def in_sight(question):
    return [card for seat in question["seats"] for card in seat["down"] + seat["up"]]


def unseen_ranks(question):
    return Counter(RANKS * 4) - Counter(card[0] for card in in_sight(question))


@cache
def _low(ranks):
    if len(ranks) == 5:
        return value(ranks)
    return min(_low(ranks[:n] + ranks[n + 1 :]) for n in range(len(ranks)))


def low_of(cards):
    return _low("".join(sorted(card[0] for card in cards)))


def possible_lows(question, seat):
    """One for every set of ranks that the seat can have face down."""
    up, left = question["seats"][seat]["up"], unseen_ranks(question)
    return [
        low_of([*up, *down])
        for down in combinations_with_replacement(left, question["street"] - len(up))
        if all(down.count(rank) <= left[rank] for rank in down)
    ]


def check_cards(question, folds_this_street=False):
    seats, street, cards = question["seats"], question["street"], in_sight(question)
    assert len(set(cards)) == len(cards)
    assert 2 <= sum(not seat["folded"] for seat in seats) <= len(seats) <= 8
    for seat in seats:
        if seat["folded"]:
            assert 1 <= len(seat["up"]) <= min(street - 3 + folds_this_street, 4)
            assert not seat["down"]
        else:
            assert len(seat["up"]) == min(street, 6) - 2
            assert len(seat["down"]) in (0, street - len(seat["up"]))
    # Enough for every seat's seventh card and the burns, so no community card is due.
    assert street < 7 or sum(3 + len(seat["up"]) for seat in seats) + 5 <= 52


def check_traps_are_common(skill, traps):
    hardest = of_level(skill, 3)
    counts = Counter(trap for question in hardest for trap in question["traps"])
    assert all(question["traps"] for question in hardest)
    assert set(counts) == set(traps.split())
    assert min(counts.values()) >= 0.08 * len(hardest)


def check_no_pattern(answers, places=4):
    counts = Counter(answers)
    expected = counts.total() / places
    assert all(abs(counts[place] - expected) < 4.5 * sqrt(expected) for place in range(places))
