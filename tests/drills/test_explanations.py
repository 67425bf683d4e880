import pytest

from razz_trainer.drills.core.question import Question
from razz_trainer.drills.skills import SKILLS
from razz_trainer.rules.cards import parse_cards
from razz_trainer.rules.house import CARDROOM
from razz_trainer.rules.position import Player, Position
from razz_trainer.rules.stakes import Street


def explain(skill, hands, picked, community=None):
    """A hand ends in ! if it is all-in, and in - if it has folded."""
    players = []
    for hand in hands.split():
        cards = parse_cards(hand.rstrip("!-"))
        hidden = () if skill == "winning-low" else (None, None)
        players.append(Player(hidden + cards, hand.endswith("-"), hand.endswith("!")))
    street = Street(max(len(player.cards) for player in players) + bool(community))
    position = Position(street, tuple(players), community and parse_cards(community)[0])
    answer = SKILLS[skill].solve(position)
    return SKILLS[skill].explain(Question(skill, 3, 0, "cardroom", position, (), answer), picked)


@pytest.mark.parametrize(
    ("skill", "hands", "picked", "misconception"),
    [
        ("bring-in", "Kh Ks 4d", [0], "suit-order"),
        ("bring-in", "As 9c 4d", [0], "ace-high"),
        ("bring-in", "2c 9c 4d", [0], "lowest-brings-in"),
        ("bring-in", "Qc Kc 4d", [0], "missed-higher-card"),
        ("bring-in", "Qc Kc! 4d", [1], "all-in-acts"),
        ("bring-in", "Qc Kc! 4d", [0], "next-highest"),
        ("first-actor", "2c2d KsQs", [0], "pair-ignored"),
        ("first-actor", "KcAd 9s8s", [0], "ace-decides"),
        ("first-actor", "7c4d 7s4s", [1], "tie-by-suit"),
        ("first-actor", "2c- 7s4s 9s8s", [0], "folded-acts"),
        ("first-actor", "6c4d 3s2s! KsQs", [0], "next-best"),
        ("first-actor", "KcAdAh 5s4s2s", [0], "pair-missed"),
        ("winning-low", "8c7d6hAs5cKdKh 8s7h5d3c2sQdQh", [0], "lowest-card-decides"),
        ("winning-low", "Ac2d2h3s4cKd3h 9s7h5d3c2sQdQh", [0], "pair-ignored"),
        ("winning-low", "7c4d3h2sAcKdKh 6s5h4s3c2dQdQh", [0], "straight-counts-against"),
        ("winning-low", "3c3d2h2sAcAd4h AsAhKdKcQsQdJh", [1], "pairs-misread"),
        ("winning-low", "8c7d5h3s2cKdKh 8s7h5d3c2s9d9h", [1], "split-missed"),
        ("winning-low", "8c7d5h3s2cKdKh 8s7h5d3cAs9d9h", [0, 1], "false-split"),
    ],
)
def test_a_wrong_answer_is_put_down_to_its_misconception(skill, hands, picked, misconception):
    assert explain(skill, hands, picked).mistake.misconception == misconception


def test_a_community_card_is_no_part_of_a_board():
    told = explain("first-actor", "7c5d4h2s 8s4d3hAc", [1], community="7s")
    assert told.headline == "Seat 1 acts first with 7-5-4-2."
    assert told.mistake.misconception == "community-in-board"
    assert "Cardroom rules" in told.rule


def test_the_deciding_card_is_named_and_ringed():
    told = explain("winning-low", "8c7d6hAs5cKdKh 8s7h5d3c2sQdQh", [0])
    assert told.headline == "Seat 2 wins with 8-7-5-3-2."
    assert "Both start 8-7, so the third card decides: 5 is lower than 6." in told.rule
    assert {str(card): good for card, good in told.comparison.rings.items()} == {
        "5d": True,
        "6h": False,
    }
    assert [(row.label, row.deciding) for row in told.comparison.rows] == [
        ("Seat 2", 2),
        ("Seat 1", 2),
    ]


def test_no_tick_lands_on_an_all_in_high_card_and_its_tie_is_what_is_compared():
    told = explain("bring-in", "Ks! 4d Kh 9c", [3])
    assert [row.label for row in told.comparison.rows] == ["Seat 1", "Seat 3"]
    assert not told.comparison.rings


@pytest.mark.parametrize(
    ("skill", "hands", "picked", "verdicts", "ticked"),
    [
        ("first-actor", "9d2h 6d4c 8c3s 4s6s", 0, [True, None, False], {"6d"}),
        ("first-actor", "Jd8s 6h7d 3cAh! Qs9c", 0, [None, None], set()),
        ("first-actor", "3cAh! 6h7d Qs9c", 1, [None, None], set()),
        ("bring-in", "Ks! 4d 9c", 2, [None, None], set()),
    ],
)
def test_only_the_seat_that_acts_is_green(skill, hands, picked, verdicts, ticked):
    compared = explain(skill, hands, [picked]).comparison
    assert [row.good for row in compared.rows] == verdicts
    assert {str(card) for card, good in compared.rings.items() if good} == ticked


def test_a_hand_of_five_is_not_told_to_pick_five():
    told = explain("winning-low", "3c9d2h4s7c 6h2d7sAd4c", [0])
    assert told.mistake.text == "From the highest card down, it reads 9-7-4-3-2."


@pytest.mark.parametrize(
    ("skill", "level", "named"),
    [("winning-low", 3, False), ("first-actor", 1, False), ("first-actor", 2, True)],
)
def test_the_house_is_named_only_where_it_can_matter(skill, level, named):
    question = SKILLS[skill].make(level, 1, CARDROOM)
    assert ("Cardroom" in SKILLS[skill].ask(question).situation) is named
