"""What the lessons advise is held to what the coach says on the same spot."""

from collections import Counter
from itertools import chain
from random import Random

import numpy as np
import pytest

from razz_trainer.odds.ranges import holdings
from razz_trainer.rules.cards import RANKS
from razz_trainer.rules.events import Move
from razz_trainer.rules.lows import low_of_ranks
from razz_trainer.rules.play.intent import Intent
from razz_trainer.rules.seat_view import view_of
from razz_trainer.strategy.coach.advice import Verdict, advise, judge
from razz_trainer.strategy.reading.tracking import read
from razz_trainer.study.lessons.catalog import LESSON_KEYS
from razz_trainer.study.lessons.queries import open_moves
from razz_trainer.study.lessons.steps import lesson_steps
from razz_trainer.study.lessons.task_kinds import task_of
from razz_trainer.study.lessons.verdicts import sound_moves
from tests.strategy.spots import played

PLAYS = {
    f"{key}-{number}": task_of(step)
    for key in LESSON_KEYS
    for number, step in enumerate(lesson_steps(key), start=1)
    if step.task and step.task.kind == "play"
}


STEAL = "????Jd ????9s ????Td ????Jh ????7d", "p1 pb, p2 f, p3 f, p4 f, p5 f, p6 cbr 10"
TWO_ARE_IN = "p1 pb, p2 cbr 10, p3 cc"


def advised(hands, then):
    hand = played(hands, then)
    return advise(view_of(hand, hand.to_act))


@pytest.mark.parametrize("task", PLAYS.values(), ids=PLAYS)
def test_a_lesson_accepts_just_the_plays_that_the_coach_calls_no_mistake(task):
    advice = advise(view_of(task.table.hand, task.table.you))
    for place, choice in enumerate(open_moves(task.table).values()):
        judgement = judge(advice, choice.move)
        # On the very line, the last digits of another machine could decide.
        if judgement.verdict is Verdict.GOOD or abs(judgement.cost - advice.error) > 0.015:
            assert task.is_right((place,)) == (judgement.verdict is not Verdict.MISTAKE), choice


@pytest.mark.parametrize("task", PLAYS.values(), ids=PLAYS)
def test_each_sound_play_has_words_that_call_it_so(task):
    assert set(sound_moves(task.table.hand)) == {task.task.then, *task.task.fine}


@pytest.mark.parametrize(("lead", "equity"), [(0, 0.5), (1, 0.75), (2, 0.95)])
def test_a_lead_in_good_cards_on_fifth_street_is_worth_what_the_lesson_says(lead, equity):
    rng, good, bricks = Random(1), range(1, 9), range(10, 14)

    def dealt(count):
        return [*rng.sample(good, count), *rng.sample(bricks, 5 - count)]

    def wins():
        hands = dealt(3 + lead), dealt(3)
        rest = list((Counter(4 * list(RANKS)) - Counter(chain(*hands))).elements())
        last = rng.sample(rest, 4)
        return low_of_ranks([*hands[0], *last[:2]]) < low_of_ranks([*hands[1], *last[2:]])

    assert np.mean([wins() for _ in range(1500)]) == pytest.approx(equity, abs=0.04)


def test_a_rough_eight_is_let_go_once_two_low_door_cards_have_paid_and_a_smooth_one_is_not():
    rough, smooth = (
        advised(f"????Ks ????Ac ????2s {own} ????3d ????4d", TWO_ARE_IN)
        for own in ("7d6h8c", "3h2h8c")
    )
    assert judge(rough, Move.CALL).verdict is Verdict.MISTAKE
    assert judge(smooth, Move.FOLD).verdict is Verdict.MISTAKE


@pytest.mark.parametrize("door", ["Kh", "Qh"])
def test_an_eight_and_a_six_about_break_even_against_a_steal(door):
    advice = advised(f"8c6s{door} {STEAL[0]}", STEAL[1])
    assert abs(advice.assessment.values[Intent.STAY]) < 0.08


def test_most_bring_ins_fold_to_a_steal():
    hand = played(f"????Qh {STEAL[0]}", STEAL[1])
    table = read(view_of(hand, 0)).path.table
    assert table.policy[Intent.FOLD] @ table.shares > 0.5


def test_three_cards_to_an_eight_are_played_for_a_full_bet_and_most_of_the_rest_are_folded():
    hand = played("????Ks ????6h ????8c ????4d ????2s ????Td ????7c ????Jd", "p1 pb")
    table = read(view_of(hand, 1)).path.table
    good = np.array([low < high <= 8 and 6 not in (low, high) for low, high in holdings(2)])

    def share_of(hands, often):
        return np.average(often[hands], weights=table.shares[hands])

    assert share_of(good, table.policy[Intent.FOLD]) < 0.05
    assert share_of(good, table.values.max(axis=0) - table.values[Intent.WAGER]) < 0.09
    assert share_of(~good, table.policy[Intent.FOLD]) > 0.6


def test_dead_cards_that_it_needs_weaken_a_start_and_those_that_would_pair_it_do_not():
    needed, pairing = (
        advised(f"????Ks Ac2d7h {doors} ????9d", "p1 pb").assessment.values
        for doors in ("????3c ????4d ????3h ????5s", "????As ????7d ????2h ????7s")
    )
    assert max(needed.values()) < max(pairing.values()) - 0.2
