"""Rules 1 to 4, against a brute force that shares no code with the evaluator."""

from itertools import combinations, combinations_with_replacement

import pytest

from razz_trainer.rules.cards import Card, Suit, parse_cards
from razz_trainer.rules.lows import best_low, low_of_ranks, playing_cards, read_lows

LETTERS = " A23456789TJQK"


def rank_sets(size):
    sets = combinations_with_replacement(range(1, 14), size)
    return [ranks for ranks in sets if max(map(ranks.count, ranks)) <= 4]


def strength(ranks):
    """Group sizes such as 2-1-1-1 sort in the order of rule 2. Then come the groups' ranks."""
    groups = sorted(((ranks.count(rank), rank) for rank in set(ranks)), reverse=True)
    return [size for size, _ in groups], "".join(chr(rank) * size for size, rank in groups)


def spelled(ranks):
    return "".join(LETTERS[ord(rank)] for rank in strength(ranks)[1])


FIVES = sorted(rank_sets(5), key=strength)


def low(text):
    return read_lows([text])[0]


def test_rule_3_there_are_6175_lows_in_the_order_of_the_brute_force():
    lows = [low_of_ranks(five) for five in FIVES]
    assert len(set(lows)) == 6175
    assert lows == sorted(lows)
    assert [str(each) for each in lows] == [spelled(five) for five in FIVES]


@pytest.mark.parametrize(("size", "count"), [(6, 18_395), (7, 49_205)])
def test_rule_1_a_low_is_the_best_five_of_every_set_of_ranks(size, count):
    place = {five: number for number, five in enumerate(FIVES)}
    sets = rank_sets(size)
    assert len(sets) == count
    for ranks in sets:
        best = min(combinations(ranks, 5), key=place.__getitem__)
        cards = [Card(rank, Suit(number % 4)) for number, rank in enumerate(ranks)]
        assert best_low(cards[3:] + cards[:3]) == low_of_ranks(best), ranks


@pytest.mark.parametrize("size", [1, 2, 3, 4])
def test_rule_4_boards_are_compared_as_lows_are(size):
    boards = sorted(rank_sets(size), key=strength)
    lows = [low_of_ranks(board) for board in boards]
    assert lows == sorted(set(lows))
    assert [str(each) for each in lows] == [spelled(board) for board in boards]


def test_rule_1_straights_flushes_and_suits_do_not_count():
    assert low("As2s3s4s5s") == low("Ac2d3h4s5c") < low("6c4d3h2sAc")


def test_rule_2_the_classes_run_from_no_pair_to_four_of_a_kind():
    # The worst of each class, and then the best of the next.
    ladder = [
        "KQJT9",
        "AA432",
        "KKQJT",
        "22AA3",
        "KKQQJ",
        "AAA32",
        "KKKQJ",
        "AAA22",
        "KKKQQ",
        "AAAA2",
    ]
    lows = [low(text) for text in ladder]
    assert lows == sorted(set(lows))


def test_rule_3_the_order_starts_with_the_wheel():
    best = sorted(map(low_of_ranks, rank_sets(5)))[:7]
    assert " ".join(map(str, best)) == "5432A 6432A 6532A 6542A 6543A 65432 7432A"


@pytest.mark.parametrize(
    ("better", "worse"), [("QJT98", "K5432"), ("22KQJ", "33A24"), ("3322K", "44AA2")]
)
def test_rule_3_larger_groups_count_first_and_then_the_highest_card(better, worse):
    assert low(better) < low(worse)


def test_of_two_cards_of_one_rank_the_higher_suit_plays():
    assert playing_cards(parse_cards("8c8s6d4h3cAdKs")) == parse_cards("8s6d4h3cAd")
