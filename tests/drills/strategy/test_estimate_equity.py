"""The drill that asks for an estimate, checked against a Monte Carlo of its own."""

from collections import Counter
from math import sqrt

import numpy as np
import pytest

from razz_trainer.drills.skills import SKILLS
from razz_trainer.rules.house import CARDROOM
from tests.drills import run_outs
from tests.drills.sheets import of_level, sample
from tests.drills.sight import check_cards, check_no_pattern

SKILL = SKILLS["estimate-equity"]
ERROR = 0.5 / sqrt(run_outs.SAMPLES)  # the most that a standard error can be


def cards_around(question, rival):
    seats, you = question["seats"], question["seat"]
    dead = [card for n, seat in enumerate(seats) if n not in (you, rival) for card in seat["up"]]
    return *(seats[n]["down"] + seats[n]["up"] for n in (you, rival)), dead


def check_equities(stated, sampled):
    """Each within the noise, and all together too, which would show a small bias."""
    gaps = np.array(stated) - np.array(sampled)
    assert abs(gaps).max() < 4.5 * ERROR
    assert abs(gaps.mean()) < 4 * ERROR / sqrt(len(gaps))
    assert sqrt(np.mean(gaps**2)) < 1.15 * ERROR


@pytest.mark.parametrize(
    ("mine", "theirs", "dead", "known"),
    [("A23", "678", "", 0.59558), ("A2K", "8", "", 0.45016), ("A23", "678", "AA23", 0.69856)],
)
def test_the_monte_carlo_finds_the_published_values(mine, theirs, dead, known):
    found = run_outs.equity(mine, theirs, dead, np.random.default_rng(1), samples=100_000)
    assert found == pytest.approx(known, abs=0.006)


def test_one_estimate_is_near_the_equity_and_the_others_are_far_from_it():
    rng, stated, sampled = np.random.default_rng(1), [], []
    questions = sample("estimate-equity")
    for question in questions:
        check_cards(question, folds_this_street=True)
        [rival] = {n for n, s in enumerate(question["seats"]) if s["down"]} - {question["seat"]}
        facts, (mine, theirs, dead) = question["facts"], cards_around(question, rival)
        gaps = [abs(int(choice[:-1]) - 100 * facts["equity"]) for choice in question["choices"]]
        assert gaps.pop(*question["answer"]) <= 2.501
        assert min(gaps) >= 12.499
        assert facts["win"] + facts["tie"] / 2 == pytest.approx(facts["equity"], abs=2e-4)
        stated.append(facts["equity"])
        sampled.append(run_outs.equity(mine, theirs, dead, rng))
        if dead:
            stated.append(facts["all_live"])
            sampled.append(run_outs.equity(mine, theirs, [], rng))
    check_equities(stated, sampled)
    check_no_pattern(question["answer"][0] for question in questions)


def test_each_trap_is_common():
    hardest = of_level(SKILL.key, 3)
    counts = Counter(trap for question in hardest for trap in question["traps"])
    assert all(question["traps"] for question in hardest)
    assert min(counts[trap] for trap in SKILL.traps[3]) >= 0.08 * len(hardest)


def test_every_card_that_the_figures_count_is_on_the_table():
    question = SKILL.make(3, 1, CARDROOM, "dead-cards")
    assert any(player.folded for player in question.position.players)
    shown = [tuple(card.face for card in seat.cards) for seat in SKILL.ask(question).scene.seats]
    assert shown == [player.cards for player in question.position.players]


def test_the_rule_of_thumb_for_a_draw_against_a_made_hand_holds():
    rng = np.random.default_rng(1)
    nine, ten, jack = (run_outs.equity("A246K", top + "8753", "", rng) for top in "9TJ")
    assert 0.42 < nine < 0.58
    assert 0.53 < ten < jack


def test_a_guess_toward_the_value_with_no_dead_cards_is_put_down_to_them():
    questions = (SKILL.make(3, seed, CARDROOM, "dead-cards") for seed in range(60))
    question = next(question for question in questions if question.answer == (1,))
    lower, higher = (SKILL.explain(question, (n,)).mistake.misconception for n in (0, 2))
    hurt = question.facts["all_live"] > question.facts["equity"]
    dead = "dead-cards-ignored"
    assert (lower, higher) == (("too-low", dead) if hurt else (dead, "too-high"))
