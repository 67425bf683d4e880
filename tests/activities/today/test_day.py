"""One day's run, and the placement test."""

from datetime import timedelta
from random import Random

import pytest

from razz_trainer.activities.today.overview import overview_of
from razz_trainer.activities.today.runs import placement_plan
from razz_trainer.drills.skills import SKILLS
from razz_trainer.store.learner.course import level_of
from razz_trainer.store.learner.learner import GOALS
from razz_trainer.study.course.goals import course_for
from razz_trainer.study.course.placement import next_probe, placed_levels


def test_what_is_due_comes_weakest_first_and_then_what_is_new(learner):
    user = learner()
    for skill, marks in ("winning-low", "+++"), ("bring-in", "-++"), ("first-actor", "---"):
        for mark in marks:
            user.answer(skill, right=mark == "+")
    user.now += timedelta(days=5)
    assert overview_of(user.record, user.now).headline == "3 reviews are due"
    asked = [question.skill for question in user.study(days=1)[0]]
    firsts = list(dict.fromkeys(asked))
    assert firsts[:4] == ["first-actor", "bring-in", "winning-low", "best-five"]
    assert asked[: asked.index("best-five")].count("first-actor") == 3


def test_a_finished_run_leaves_nothing_due_and_its_closing_tells_of_tomorrow(learner):
    user = learner()
    lines = user.sit(user.today()).snapshot().summary.lines
    assert lines[0].startswith("A level up: ")
    assert lines[-1] == "No review is due tomorrow."
    overview = overview_of(user.record, user.now)
    assert (overview.headline, overview.streak) == ("No review is due", "1 day in a row")


def test_with_everything_known_and_nothing_due_there_is_still_a_run(learner):
    user = learner(goal="play", seconds=2)
    while any(skill.level < 3 for skill in overview_of(user.record, user.now).skills):
        user.sit(user.today())
    for _ in range(3):
        assert len(user.sit(user.today()).first_tries) >= 12


def test_after_a_long_break_a_run_is_no_longer_and_the_course_goes_on(learner):
    user = learner()
    before = {question.skill for day in user.study(days=4) for question in day}
    user.now += timedelta(days=200)
    [day] = user.study(days=1)
    assert len(day) <= 40
    assert {question.skill for question in day} - before


@pytest.mark.parametrize("goal", GOALS)
def test_an_expert_is_placed_past_the_basics_in_a_short_test(learner, goal):
    user = learner(goal=goal)
    asked = [a.question for a in user.sit(placement_plan(user.record, user.rng)).first_tries]
    assert 12 <= len(asked) <= 15
    assert all(question.traps for question in asked)
    levels = {s.key: level_of(user.record, s.key) for s in course_for(goal)}
    assert {key for key, level in levels.items() if level == 1} <= {"deal-a-hand", "spot-the-error"}
    assert all(levels[question.skill] == 3 for question in asked)
    placed = [q for q in user.study(days=1)[0] if levels[q.skill] > 1]
    # A skill's plain card is asked once at the first level, the only one sure to hold no trap.
    plain = [q.skill for q in placed if q.level == 1]
    assert len(set(plain)) == len(plain) < len(placed) / 3


def test_placement_skips_only_the_group_that_is_known(learner):
    user = learner(lambda question: SKILLS[question.skill].group.value == "lows")
    run = user.sit(placement_plan(user.record, user.rng))
    skipped = {key for key in SKILLS if level_of(user.record, key) > 1}
    assert skipped == {"best-five", "name-low", "order-lows", "winning-low"}
    assert len(run.first_tries) == 3 + 2 + 2 + 2 + 2
    assert run.snapshot().summary.lines[0] == f"You skip the basics of 4 of {len(SKILLS)} skills."
    assert user.study(days=1)[0][0].skill == "bring-in"


def test_a_failed_placement_takes_no_level_away(learner):
    user = learner(lambda question: 0)
    for _ in range(4):
        user.answer("best-five")
    user.sit(placement_plan(user.record, user.rng))
    assert level_of(user.record, "best-five") == 2


def test_guessing_skips_little():
    course, rng, skipped = course_for("learn"), Random(1), []
    for _ in range(500):
        results = {}
        while probe := next_probe(course, results):
            results[probe.skill.key] = rng.random() < 0.25
        levels = placed_levels(course, results)
        assert all(results.get(key, True) for key in levels)
        skipped.append(len(levels))
    assert skipped.count(0) > 0.8 * len(skipped)
    assert sum(skipped) / len(skipped) < 1
