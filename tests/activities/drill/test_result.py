"""What a run's result celebrates, and the step that it offers."""

from contextlib import closing

import pytest

from razz_trainer.activities.course.milestones import MilestoneWatch
from razz_trainer.activities.drill.menu import DrillChooser
from razz_trainer.activities.drill.result import result_of
from razz_trainer.store.learner.course import keep_standing
from razz_trainer.study.course.levels import SkillStanding
from tests.activities.today.learner import SimulatedLearner


@pytest.fixture
def user(home):
    user = SimulatedLearner(home)
    with closing(user.record.file):
        yield user


def drill(user, skill, level=1):
    watch = MilestoneWatch(user.record)
    run = user.sit(DrillChooser(user.record, user.rng).plan(skill, level, None))
    watch.stop()
    return run, result_of(run, watch)


def test_a_new_level_is_named_and_its_button_starts_it(user):
    run, result = drill(user, "bring-in")
    assert (result.banner.caption, result.banner.headline) == (
        "A new level",
        "The bring-in, level 2",
    )
    assert [card.share for card in result.cards] == [1, 0, 0]
    assert result.onward == "Start level 2"
    assert next(run.closing.onward[1]().questions).level == 2


def test_a_run_that_wins_nothing_names_its_slips_and_the_way_to_the_next_level(user):
    user.chance = lambda question: 0
    _run, result = drill(user, "bring-in")
    assert (result.banner.caption, result.onward, result.retries) == ("", "A new run", 10)
    assert result.coming.endswith("4 more right answers at level 1 take you to the next.")
    assert result.lesson == "who-acts"
    assert result.slips


def test_a_unit_is_finished_once_by_its_last_skill_and_points_to_the_next(user):
    for lesson in "basics", "reading-a-low":
        user.read(lesson)
    for skill in "best-five", "name-low":
        keep_standing(user.record, skill, SkillStanding(level=2))
    assert drill(user, "order-lows")[1].banner.caption == "A new level"
    _run, result = drill(user, "winning-low")
    assert (result.banner.caption, result.banner.headline) == ("Unit finished", "Read a low")
    assert result.coming.startswith("Next on your path: The order of play.")
    assert drill(user, "winning-low", level=2)[1].banner.caption == "A new level"


def test_a_lesson_can_finish_a_unit_too(user):
    for skill in "bring-in", "first-actor":
        keep_standing(user.record, skill, SkillStanding(level=2))
    watch = MilestoneWatch(user.record)
    user.read("first-hand")
    watch.stop()
    won = watch.highest()
    assert (won.headline, won.screen) == ("The order of play", "first-hand")


def test_a_miss_at_the_top_level_is_not_called_mastery(user):
    keep_standing(user.record, "bring-in", SkillStanding(level=3))
    assert "You have mastered" in drill(user, "bring-in", level=3)[1].coming
    user.answer("bring-in", right=False, level=3)
    assert DrillChooser(user.record, user.rng).thumbs()["bring-in"].note == "Strong"


def test_a_second_try_that_is_left_at_once_shows_the_first_tries(user):
    user.chance = lambda question: 0.5
    run, before = drill(user, "bring-in")
    run.retry_misses()
    run.finish()
    assert run.snapshot().summary == before.summary
