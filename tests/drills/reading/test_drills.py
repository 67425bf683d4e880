"""Boards, dead cards, outs and pot odds, against brute force and the ledger."""

import re
from collections import Counter
from fractions import Fraction

import pytest

from razz_trainer.drills.core.question import Question
from razz_trainer.drills.skills import SKILLS
from razz_trainer.rules.cards import parse_recorded_cards
from razz_trainer.rules.house import CARDROOM
from razz_trainer.rules.position import Player, Position
from razz_trainer.rules.stakes import Street
from tests.drills import ledger
from tests.drills.referee import RANKS, live, seven, value
from tests.drills.sheets import sample
from tests.drills.sight import (
    check_cards,
    check_no_pattern,
    check_traps_are_common,
    low_of,
    possible_lows,
    unseen_ranks,
)

SKILL_TRAPS = {
    "best-possible": "third-down paired-board dead-rank last-card",
    "ahead-or-behind": "close paired-board may-be-paired two-pair dead-cards",
    "folded-cards": "twice still-showing many second-street",
    "live-outs": "folded-outs own-pair pairing-cards dead-rank",
    "pot-odds": "callers already-in two-bets short-stack",
}
AHEAD, OPEN, BEHIND = range(3)


@pytest.mark.parametrize("skill", SKILL_TRAPS)
def test_the_cards_are_from_one_deck_and_every_trap_is_common(skill):
    if skill != "pot-odds":  # the ledger replays those
        for question in sample(skill):
            check_cards(question, folds_this_street=skill == "folded-cards")
    check_traps_are_common(skill, SKILL_TRAPS[skill])


def read_low(label):
    return value(label.replace("10", "T").split("-"))


def test_one_choice_is_the_best_low_that_any_down_cards_make():
    places = Counter()
    for question in sample("best-possible"):
        assert f"seat {question['seat'] + 1} " in question["prompt"]
        best = min(possible_lows(question, question["seat"]))
        choices = list(map(read_low, question["choices"]))
        assert [n for n, low in enumerate(choices) if low == best] == question["answer"]
        places[sorted(choices).index(best)] += 1
    check_no_pattern(question["answer"][0] for question in sample("best-possible"))
    assert max(places.values()) < 0.55 * places.total(), (
        "to pick the lowest choice must not be enough"
    )


def test_certain_means_against_every_holding_and_no_tie_clouds_it():
    verdicts = Counter()
    for question in sample("ahead-or-behind"):
        [opponent] = set(live(question)) - {question["seat"]}
        own, theirs = low_of(seven(question, question["seat"])), possible_lows(question, opponent)
        wins, losses = sum(own < low for low in theirs), sum(own > low for low in theirs)
        true = {
            "Ahead for certain": wins == len(theirs),
            "It is open": wins > 0 and losses > 0,
            "Behind for certain": losses == len(theirs),
        }
        assert [n for n, choice in enumerate(question["choices"]) if true[choice]] == (
            question["answer"]
        )
        verdicts.update(question["answer"])
    assert min(verdicts[verdict] for verdict in (AHEAD, OPEN, BEHIND)) > 0.23 * verdicts.total()


def test_the_holding_shown_is_unseen_and_makes_the_low_that_is_named():
    for key in "best-possible", "ahead-or-behind":
        skill = SKILLS[key]
        for seed in range(40):
            question = skill.make(3, seed, CARDROOM)
            for picked in range(3):
                told = skill.explain(question, [picked])
                faces = [[str(c.face) for c in s.cards if c.face] for s in told.scene.seats]
                assert max(Counter(face for seat in faces for face in seat).values()) == 1
                for seat, label in told.labels.items():
                    assert low_of(faces[seat]) == read_low(label)


def test_the_folded_ranks_are_those_on_the_folded_boards():
    for question in sample("folded-cards"):
        folded = {card[0] for seat in question["seats"] if seat["folded"] for card in seat["up"]}
        named = [question["choices"][n].replace("10", "T") for n in question["answer"]]
        assert named == [rank for rank in RANKS if rank in folded]


def test_folded_cards_are_shown_then_mucked_and_then_shown_again():
    def faces(scene):
        return {card.face for seat in scene.seats for card in seat.cards}

    skill = SKILLS["folded-cards"]
    for seed in range(60):
        question = skill.make(seed % 3 + 1, seed, CARDROOM)
        folded = {card for p in question.position.players if p.folded for card in p.up}
        ask = skill.ask(question)
        assert all(frame.hold for frame in ask.frames)
        assert folded <= set().union(*(faces(frame.scene) for frame in ask.frames))
        assert not folded & faces(ask.scene)
        assert not any(" of " in seat.description for seat in ask.scene.seats if seat.folded)
        assert folded <= faces(skill.explain(question, question.answer).scene)


def test_an_out_is_an_unseen_card_that_makes_the_low():
    for question in sample("live-outs"):
        word = re.search(r"an? (\w+) or better", question["prompt"])[1]
        target = {"six": 6, "seven": 7, "eight": 8, "nine": 9}[word]
        worst = [1] * 5, list(range(target, target - 5, -1))
        own = seven(question, question["seat"])
        assert len(own) in (5, 6)
        assert low_of(own) > worst
        outs = [rank for rank in unseen_ranks(question).elements() if low_of([*own, rank]) <= worst]
        assert question["answer"] == [len(outs)]


def test_one_choice_is_exactly_what_a_call_can_win_over_what_it_costs():
    for question in sample("pot-odds"):
        hand, you = ledger.replay(question), question["seat"]
        assert hand.to_act == you
        price = hand.options()["call"]
        prize = sum(min(chips, hand.put_in[you] + price) for chips in hand.put_in)
        odds = Fraction(prize) / Fraction(price)
        choices = [Fraction(choice.removesuffix(" to 1")) for choice in question["choices"]]
        assert [n for n, choice in enumerate(choices) if choice == odds] == question["answer"]
    check_no_pattern(question["answer"][0] for question in sample("pot-odds"))


def test_the_table_does_not_add_up_the_pot_and_a_call_is_not_winnings():
    skill, checked = SKILLS["pot-odds"], 0
    for seed in range(20):
        question = skill.make(1, seed, CARDROOM)
        ask = skill.ask(question)
        assert not ask.scene.pot_parts
        odds = [Fraction(option.label.removesuffix(" to 1")) for option in ask.options]
        if (with_call := odds[question.answer[0]] + 1) in odds:
            assert "own" in skill.explain(question, [odds.index(with_call)]).mistake.text
            checked += 1
    assert checked > 5


def explain(skill, hands, answer, picked, traps=(), **facts):
    """The user's hand comes first. One that ends in - has folded."""
    players = tuple(
        Player(parse_recorded_cards(hand.rstrip("-")), hand.endswith("-")) for hand in hands.split()
    )
    position = Position(Street(len(players[0].cards)), players)
    question = Question(skill, 3, 0, "cardroom", position, traps, answer, 0, facts=facts)
    return SKILLS[skill].explain(question, picked)


@pytest.mark.parametrize(
    ("count", "misconception"),
    [
        (16, "dead-cards-ignored"),
        (15, "folded-forgotten"),
        (14, "boards-forgotten"),
        (24, "pairs-counted"),
        (12, "pairing-cards-subtracted"),
        (9, "target-left-out"),
        (4, "ranks-counted"),
        (40, "miscounted"),
    ],
)
def test_a_wrong_count_of_outs_is_recognised(count, misconception):
    hands = "Ac2d4h7sKc ????3c7dQh ????5c6d-"
    told = explain("live-outs", hands, (13,), [count], target=8)
    assert told.headline == "You have 13 outs."
    assert [figure for _, figure in told.sums] == ["16", "−1", "−2", "13"]
    assert told.mistake.misconception == misconception


def test_a_pair_among_four_small_cards_leaves_no_outs():
    told = explain("live-outs", "Ac2d2h7sKc ????3c7dQh", (0,), [16], target=8)
    assert (told.headline, told.mistake.misconception) == ("You have no outs.", "false-draw")


def test_a_perfect_board_may_be_paired_underneath():
    told = explain("ahead-or-behind", "KcQdJh9s8cKd ????5c4d3h2s", (OPEN,), [BEHIND])
    assert told.mistake.misconception == "worst-case-missed"
    assert "beats you with A down, and loses to you with 5 and 5 down" in told.rule


def test_dead_aces_put_a_hand_ahead():
    hands = "Ac7d5h3s2cAd ????7c5d4hKs ????AhAs-"
    told = explain("ahead-or-behind", hands, (AHEAD,), [OPEN], ("dead-cards",))
    assert told.mistake.misconception == "dead-cards-missed"
    assert told.labels[1] == "7-5-4-3-2"
    assert {card.rank for card in told.comparison.rings} == {1}


@pytest.mark.parametrize(
    ("ranks", "misconception"),
    [
        ("34K9", "live-card-named"),
        ("34KQ", "never-shown"),
        ("3K", "still-showing-missed"),
        ("4K", "low-card-missed"),
        ("34", "high-card-missed"),
    ],
)
def test_a_slip_of_memory_is_named(ranks, misconception):
    hands = "Ac2d4h ????9c ????3c- ????4s- ????Kd-"
    told = explain("folded-cards", hands, (2, 3, 12), sorted(map(RANKS.index, ranks)))
    assert told.mistake.misconception == misconception
