"""The best five, the name of a low and the order of lows, against the referee."""

from itertools import combinations

import pytest

from razz_trainer.drills.core.question import Question
from razz_trainer.drills.skills import SKILLS
from razz_trainer.rules.cards import parse_cards
from razz_trainer.rules.house import CARDROOM
from razz_trainer.rules.position import Player, Position
from razz_trainer.rules.stakes import Street
from tests.drills.referee import best_five, seven, value
from tests.drills.sheets import sample
from tests.drills.sight import check_cards, check_no_pattern, check_traps_are_common

NAMES = "ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905
SKILL_TRAPS = {
    "best-five": "ace pair straight-flush forced-pair two-pair",
    "name-low": "ace pair straight-flush forced-pair",
    "order-lows": "late-card ace pair straight-flush pair-against-pair",
}


@pytest.mark.parametrize("skill", SKILL_TRAPS)
def test_the_cards_are_from_one_deck_and_every_trap_is_common(skill):
    for question in sample(skill):
        check_cards(question)
    check_traps_are_common(skill, SKILL_TRAPS[skill])


def test_the_five_that_play_make_the_best_low():
    for question in sample("best-five"):
        cards, five = seven(question, question["seat"]), question["answer"]
        assert (len(cards), len(set(five) & set(cards))) == (7, 5)
        assert value(five) == value(best_five(cards))


def test_exactly_the_fives_that_make_the_best_low_are_right():
    skill, several = SKILLS["best-five"], 0
    for seed in range(100):
        question = skill.make(3, seed, CARDROOM)
        cards = list(map(str, question.position.players[question.seat].cards))
        lows = {five: value([cards[n] for n in five]) for five in combinations(range(7), 5)}
        right = [five for five in lows if lows[five] == min(lows.values())]
        assert [five for five in lows if skill.is_right(question, five)] == right
        assert all(skill.explain(question, five).mistake is None for five in right)
        several += len(right) > 1
    assert several > 20


def test_one_choice_names_the_low():
    for question in sample("name-low"):
        groups, ranks = value(best_five(seven(question, question["seat"])))
        first, second = (NAMES[rank - 1] for rank in ranks[:2])
        assert groups in ([1] * 5, [2, 1, 1, 1])
        plural = "sixes" if first == "six" else f"{first}s"
        name = f"Pair of {plural}" if groups[0] == 2 else f"{first.title()}-{second} low"
        assert [n for n, choice in enumerate(question["choices"]) if choice == name] == (
            question["answer"]
        )
        assert len(set(question["choices"])) == 4
    check_no_pattern(question["answer"][0] for question in sample("name-low"))


def test_each_low_of_the_order_beats_the_next():
    for question in sample("order-lows"):
        order = question["answer"]
        assert sorted(order) == list(range(len(question["seats"])))
        hands = [seven(question, seat) for seat in order]
        assert set(map(len, hands)) == {5}
        assert all(value(one) < value(other) for one, other in combinations(hands, 2))
    assert {len(question["seats"]) for question in sample("order-lows")} == {4, 5}
    for seats in 4, 5:
        orders = (question["answer"] for question in sample("order-lows"))
        check_no_pattern((order[0] for order in orders if len(order) == seats), seats)


def explain(skill, hands, answer, picked):
    players = tuple(Player(parse_cards(hand)) for hand in hands.split())
    position = Position(Street(len(players[0].cards)), players)
    return SKILLS[skill].explain(Question(skill, 3, 0, "cardroom", position, (), answer, 0), picked)


@pytest.mark.parametrize(
    ("cards", "misconception", "advice"),
    [
        ("2c2d3h4s5c KdQh", "pair-kept", "the Q plays instead"),
        ("2c3d5h7s9c AdKh", "ace-high", "instead of the 9"),
        ("3c4d5h6s9c 7dKh", "straight-avoided", "the 7 instead of the 9"),
        ("8c8d2h3s5c 2d8h", "wrong-pair", "the second 2, not the second 8"),
        ("AcAdAh2s3c 2d3h", "extra-pair", "every second card before a third"),
        ("2c4d6h8sJc 9dKh", "higher-card", "the J, and leaves out the 9"),
    ],
)
def test_five_wrong_cards_are_told_what_to_swap(cards, misconception, advice):
    mistake = explain("best-five", cards.replace(" ", ""), (), range(5)).mistake
    assert mistake.misconception == misconception
    assert advice in mistake.text


@pytest.mark.parametrize(
    ("better", "worse", "misconception"),
    [
        ("KcQdJh9s8c", "AcAd2h3s4c", "pair-ignored"),
        ("2c2dKhQsJc", "3c3dAh4s5c", "pairs-misread"),
        ("7c6d5h4s3c", "8c4d3h2sAc", "straight-counts-against"),
        ("8c6d5h3s2c", "8d7d3h2sAc", "lowest-card-decides"),
        ("8c6d4h3s2c", "8d6h5h3d2s", "stopped-early"),
    ],
)
def test_two_lows_out_of_order_are_put_down_to_their_misconception(better, worse, misconception):
    told = explain("order-lows", f"{better} {worse} TcTdThTs9d", (0, 1, 2), (1, 0, 2))
    assert told.mistake.misconception == misconception
    assert told.mistake.title == "Why not seat 2 before seat 1?"
