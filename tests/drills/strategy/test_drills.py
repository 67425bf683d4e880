"""The drills that ask for a play or an estimate, checked against a Monte Carlo of their own."""

import json
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from math import sqrt
from random import Random

import numpy as np
import pytest

from razz_trainer.activities.drill.drill_run import DrillRun
from razz_trainer.activities.drill.run_plan import RunPlan
from razz_trainer.drills.core.question import question_to_json
from razz_trainer.drills.skills import SKILLS
from razz_trainer.drills.strategy import decision
from razz_trainer.rules.house import CARDROOM
from razz_trainer.rules.play.intent import Intent
from razz_trainer.rules.seat_view import view_of
from razz_trainer.scene.marks import Mark
from razz_trainer.staging.search import NoQuestion
from razz_trainer.strategy.coach.advice import Verdict, advise, judge
from tests.drills import run_outs
from tests.drills.ledger import replay
from tests.drills.referee import rank
from tests.drills.sheets import of_level, sample
from tests.drills.sight import check_cards, check_no_pattern

DECISIONS = ["third-street", "fifth-street"]
DRILLS = [*DECISIONS, "estimate-equity"]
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


def low_under(door):
    return lambda one, other: len({one, other, door[0]}) == 3 and max(map(rank, one + other)) <= 8


@pytest.mark.parametrize(
    ("mine", "theirs", "dead", "known"),
    [("A23", "678", "", 0.59558), ("A2K", "8", "", 0.45016), ("A23", "678", "AA23", 0.69856)],
)
def test_the_monte_carlo_finds_the_published_values(mine, theirs, dead, known):
    found = run_outs.equity(mine, theirs, dead, np.random.default_rng(1), samples=100_000)
    assert found == pytest.approx(known, abs=0.006)


@pytest.mark.parametrize("skill", DECISIONS)
def test_a_play_is_asked_only_where_equity_and_price_lie_far_apart(skill):
    rng, stated, sampled = np.random.default_rng(1), [], []
    for question in sample(skill):
        ledger, facts, you = replay(question), question["facts"], question["seat"]
        rival = facts["rival"]
        assert ledger.to_act == you
        assert rival in set(ledger.live) - {you}
        assert ledger.street == (3 if skill == "third-street" else 5)
        assert ledger.bets[rival] == max(ledger.bets) or max(ledger.bets) == ledger.bring_in
        assert len(question["choices"]) == (3 if skill == "third-street" else 2)

        later = ledger.small_bet + 3 * ledger.big_bet if ledger.street == 3 else 2 * ledger.big_bet
        cost, theirs = (ledger.limit - ledger.bets[seat] + later for seat in (you, rival))
        assert [sum(facts["price"][:2]), facts["price"][2]] == [cost, ledger.pot + cost + theirs]
        edge = facts["equity"] - float(cost / (ledger.pot + cost + theirs))
        right = {*question["answer"], *facts["close"]}
        assert max(right) < len(question["choices"])
        assert Intent.STAY not in right or max(ledger.bets) > ledger.bring_in  # no limping
        assert (
            edge <= -0.12 if right == {Intent.FOLD} else edge >= 0.06 and Intent.FOLD not in right
        )

        mine, board, dead = cards_around(question, rival)
        fits = low_under(board[0]) if facts["read"] == "low" else None
        assert not fits or rank(board[0]) <= 8
        stated.append(facts["equity"])
        sampled.append(run_outs.equity(mine, board, dead, rng, fits))
        if "all_live" in facts:
            stated.append(facts["all_live"])
            sampled.append(run_outs.equity(mine, board, [], rng, fits))
    check_equities(stated, sampled)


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


@pytest.mark.parametrize("skill", DRILLS)
def test_each_trap_is_common(skill):
    hardest = of_level(skill, 3)
    counts = Counter(trap for question in hardest for trap in question["traps"])
    assert all(question["traps"] for question in hardest)
    assert min(counts[trap] for trap in SKILLS[skill].traps[3]) >= 0.08 * len(hardest)


@pytest.mark.parametrize("skill", DECISIONS)
@pytest.mark.parametrize("level", [1, 2, 3])
def test_neither_folding_nor_playing_on_is_the_usual_answer(skill, level):
    folds = [q["answer"] == [Intent.FOLD] for q in sample(skill) if q["level"] == level]
    assert 0.25 <= sum(folds) / len(folds) <= 0.75


@pytest.mark.parametrize("key", DECISIONS)
def test_the_drill_and_the_coach_give_every_play_the_same_verdict(key):
    skill, rng = SKILLS[key], Random(1)
    for level in (1, 3, 3) * 4:
        question = skill.fresh(level, rng)
        view = view_of(question.hand, question.seat)
        advice = advise(view)
        for play, choice in enumerate(view.options.choices[: skill.offered]):
            verdict = judge(advice, choice.move).verdict
            assert skill.is_right(question, (play,)) == (verdict is not Verdict.MISTAKE)
            assert verdict is not Verdict.GOOD or question.answer == (play,)


@pytest.mark.parametrize("key", DRILLS)
def test_every_card_that_the_figures_count_is_on_the_table(key):
    skill = SKILLS[key]
    question = skill.make(3, 1, CARDROOM, None if key == "fifth-street" else "dead-cards")
    assert any(player.folded for player in question.position.players)
    shown = [tuple(card.face for card in seat.cards) for seat in skill.ask(question).scene.seats]
    assert shown == [player.cards for player in question.position.players]


def test_the_rule_of_thumb_for_a_draw_against_a_made_hand_holds():
    rng = np.random.default_rng(1)
    nine, ten, jack = (run_outs.equity("A246K", top + "8753", "", rng) for top in "9TJ")
    assert 0.42 < nine < 0.58
    assert 0.53 < ten < jack


def first(key, trap, wanted):
    questions = (SKILLS[key].make(3 if trap else 1, seed, CARDROOM, trap) for seed in range(60))
    return next(question for question in questions if wanted(question))


def test_a_close_play_is_marked_right_and_called_close():
    question, kept = first("third-street", "bring-in", lambda q: q.facts["close"]), []
    [play] = question.facts["close"]
    assert {play, *question.answer} == {Intent.STAY, Intent.WAGER}
    run = DrillRun(RunPlan("", iter([question])), Random(1), kept.append)
    run.act(lambda asked: asked.pick(play))
    shown = run.snapshot()
    assert kept[0].right
    assert "close, and neither is a mistake" in shown.feedback.headline
    assert not shown.feedback.mistake
    assert shown.question.options[play].mark is Mark.RIGHT
    assert Mark.WRONG not in {option.mark for option in shown.question.options}


@pytest.mark.parametrize(
    ("key", "trap", "play", "misconception"),
    [
        ("third-street", "two-good", Intent.STAY, "two-cards-enough"),
        ("third-street", "pair", Intent.WAGER, "pair-counted"),
        ("third-street", "steal", Intent.FOLD, "steal-missed"),
        ("third-street", "bring-in", Intent.STAY, "bring-in-protected"),
        ("third-street", "bring-in", Intent.FOLD, "bring-in-given-up"),
        ("third-street", "dead-cards", Intent.STAY, "dead-cards-ignored"),
        ("third-street", "dead-cards", Intent.FOLD, "dead-cards-ignored"),
        ("fifth-street", "two-bad", Intent.STAY, "wedded-to-the-start"),
        ("fifth-street", "two-bad", Intent.FOLD, "own-cards-only"),
        ("fifth-street", "good-draw", Intent.FOLD, "low-board-feared"),
        ("fifth-street", "hidden-pair", Intent.STAY, "pair-counted"),
        ("fifth-street", "open-pair", Intent.FOLD, "open-pair-missed"),
    ],
)
def test_each_classic_leak_is_asked_and_named(key, trap, play, misconception):
    skill = SKILLS[key]
    question = first(key, trap, lambda q: q.traps == (trap,) and not skill.is_right(q, (play,)))
    told = skill.explain(question, (play,))
    assert told.mistake.misconception == misconception
    assert "estimates" in told.rule
    assert told.sums[-1][1] == f"≈\xa0{100 * question.facts['equity']:.0f}%"


def test_an_explanation_on_fifth_street_is_true_of_the_cards():
    skill = SKILLS["fifth-street"]
    for seed in range(18):
        question = skill.make(1 + seed % 3, seed, CARDROOM)
        ranks = [card.rank for card in question.position.cards_of(question.seat)]
        good = len({rank for rank in ranks if rank <= 8})
        told = skill.explain(question, (1 - question.answer[0],))
        assert "rais" not in told.headline  # no raise is on offer
        claimed = {"chasing": 3, "gave-up-early": 4, "low-board-feared": 4, "open-pair-missed": 4}
        assert claimed.get(told.mistake.misconception, good) == good


def test_a_guess_toward_the_value_with_no_dead_cards_is_put_down_to_them():
    skill = SKILLS["estimate-equity"]
    question = first(skill.key, "dead-cards", lambda q: q.answer == (1,))
    lower, higher = (skill.explain(question, (n,)).mistake.misconception for n in (0, 2))
    hurt = question.facts["all_live"] > question.facts["equity"]
    dead = "dead-cards-ignored"
    assert (lower, higher) == (("too-low", dead) if hurt else (dead, "too-high"))


def retune(monkeypatch, best, close=()):
    monkeypatch.setattr(decision, "_DRAFTS", 10)
    monkeypatch.setattr(decision, "advise", lambda v: replace(advise(v), best=best, close=close))


def test_a_trap_that_the_expert_disputes_gives_way_to_another(monkeypatch):
    retune(monkeypatch, Intent.FOLD)
    question = SKILLS["third-street"].make(3, 1, CARDROOM, "steal")
    assert question.answer == (Intent.FOLD,)
    assert "steal" not in question.traps


def test_an_expert_who_disputes_everything_is_an_error_and_no_endless_search(monkeypatch):
    retune(monkeypatch, Intent.FOLD, (Intent.STAY,))
    with pytest.raises(NoQuestion):
        SKILLS["fifth-street"].make(1, 1, CARDROOM)


_REPLAY = """
import json, sys
from razz_trainer.drills.core.question import question_from_json
from razz_trainer.drills.skills import SKILLS
for question in map(question_from_json, json.load(sys.stdin)):
    skill = SKILLS[question.skill]
    for play in range(len(skill.ask(question).options)):
        skill.explain(question, (play,))
print(*(skill.key for skill in SKILLS.values() if skill.slow), "numpy" in sys.modules)
"""


def test_a_stored_question_is_asked_and_explained_without_numpy():
    stored = [question_to_json(SKILLS[key].fresh(3, Random(1))) for key in (*DRILLS, "endgame")]
    printed = subprocess.check_output(
        [sys.executable, "-c", _REPLAY], input=json.dumps(stored), text=True
    )
    assert printed.split() == [*DRILLS, "endgame", "False"]
