from collections import Counter
from itertools import pairwise
from math import sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from razz_trainer.drills.core.skill import LEVELS
from razz_trainer.drills.skills import SKILLS
from razz_trainer.rules.house import HOUSES
from tests.drills import referee, sheets

COUNT = 400
TRAPS = {
    "bring-in": "suit ace lowest all-in",
    "first-actor": "pair tie ace folded all-in community",
    "winning-low": "third-card fourth-card fifth-card hidden-pair pair-against-pair "
    "straight-flush split community",
}
every_skill = pytest.mark.parametrize("skill", TRAPS)
every_level = pytest.mark.parametrize("level", LEVELS)


def worksheet(skill, level, house="cardroom"):
    return sheets.worksheet(skill, level, COUNT, house)


@every_skill
@every_level
def test_every_answer_is_the_referees(skill, level):
    questions = worksheet(skill, level)
    assert len(questions) == COUNT
    for question in questions:
        assert question["answer"] == referee.answer(question)


@every_skill
@pytest.mark.parametrize("house", ["cardroom", "online"])
def test_every_position_could_come_up_at_a_table(skill, house):
    for question in worksheet(skill, 3, house):
        seats, street = question["seats"], question["street"]
        cards = [card for seat in seats for card in seat["down"] + seat["up"]]
        assert len({*cards, question["community"]}) == len(cards) + 1
        assert 2 <= len(seats) <= 8
        assert sum(not (seat["folded"] or seat["all_in"]) for seat in seats) >= 2
        for seat in seats:
            folded_earlier = seat["folded"] and 1 <= len(seat["up"]) <= street - 3
            assert folded_earlier or len(seat["up"]) == min(street, 6) - 2
        left = 52 - sum(2 + len(seat["up"]) for seat in seats)
        short = left < len(referee.live(question)) + (2 if house == "cardroom" else 0)
        assert bool(question["community"]) == (street == 7 and short)


@every_skill
def test_at_level_three_each_question_has_a_trap_and_each_trap_is_common(skill):
    counts = Counter()
    for question in worksheet(skill, 3):
        assert question["traps"]
        assert set(question["traps"]) <= referee.traps(question)
        counts.update(question["traps"])
    assert set(counts) == set(TRAPS[skill].split())
    assert min(counts.values()) >= 0.08 * COUNT


@every_skill
@every_level
def test_the_right_seat_has_no_pattern(skill, level):
    questions = worksheet(skill, level)
    shifted = [
        ([(seat - before["answer"][0]) % len(q["seats"]) for seat in q["answer"]], len(q["seats"]))
        for before, q in pairwise(questions)
    ]
    by_seat = [(q["answer"], len(q["seats"])) for q in questions]
    from_the_end = [([seats - 1 - seat for seat in answer], seats) for answer, seats in by_seat]
    for answers in by_seat, from_the_end, shifted:
        for seat in range(8):
            odds = [len(answer) / seats for answer, seats in answers if seat < seats]
            hits = sum(seat in answer for answer, _ in answers)
            # Some 200 counts are checked, so chance alone may stray past four deviations.
            assert abs(hits - sum(odds)) <= 4.5 * sqrt(sum(p * (1 - p) for p in odds))


def test_the_drills_cover_their_streets_and_table_sizes():
    assert {q["street"] for q in worksheet("first-actor", 3)} == {4, 5, 6, 7}
    assert {len(q["seats"]) for q in worksheet("winning-low", 3)} == set(range(2, 9))


def test_an_all_in_alone_does_not_give_the_answer_away():
    for skill in "bring-in", "first-actor":
        all_ins = [q for q in worksheet(skill, 3) if any(seat["all_in"] for seat in q["seats"])]
        decoys = sum("all-in" not in question["traps"] for question in all_ins)
        assert decoys > len(all_ins) / 4


questions = st.builds(
    lambda skill, level, seed, house: skill.make(level, seed, house),
    st.sampled_from([SKILLS[key] for key in TRAPS]),
    st.sampled_from(LEVELS),
    st.integers(0, 2**48),
    st.sampled_from(list(HOUSES.values())),
)


@given(questions)
def test_every_wrong_seat_gets_its_own_reason(question):
    skill = SKILLS[question.skill]
    assert skill.explain(question, question.answer).mistake is None
    for seat in set(range(len(question.position.players))) - set(question.answer):
        told = skill.explain(question, [seat])
        assert told.mistake.title == f"Why not seat {seat + 1}?"
        assert "{" not in told.headline + told.rule + told.mistake.text
        assert str(question.answer[0] + 1) in told.headline
