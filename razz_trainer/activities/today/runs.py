"""The runs of the course: today's, the placement test, and the replay of misses."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime
from random import Random

from razz_trainer.activities.drill.run_plan import RunPlan, Words
from razz_trainer.activities.today import words
from razz_trainer.activities.today.clock_repair import repair_schedule
from razz_trainer.activities.today.own_mistakes import mistake_recipes
from razz_trainer.drills.core.answer import Answer
from razz_trainer.drills.core.skill import PLAIN, Recipe
from razz_trainer.drills.skills import SKILLS, Skill
from razz_trainer.store.learner.course import cards_of, keep_standing, seconds_studied, standing_of
from razz_trainer.store.learner.misses import latest_misses
from razz_trainer.store.profile import Profile
from razz_trainer.study.course.agenda import RUN_SECONDS, Topic, agenda_for
from razz_trainer.study.course.cards import RIGHT
from razz_trainer.study.course.days import DAY, study_day
from razz_trainer.study.course.goals import course_for
from razz_trainer.study.course.placement import next_probe, placed_levels

REPLAY_LENGTH = 10
# A run is planned from the user's usual pace. On a slow day it may run over by this much.
_GRACE_SECONDS = 30


def level_of(profile: Profile, skill: str) -> int:
    return standing_of(profile, skill).level


def topic_of(profile: Profile, skill: Skill) -> Topic:
    return Topic(skill, standing_of(profile, skill.key), cards_of(profile, skill.key))


def topics_of(profile: Profile, today: date) -> list[Topic]:
    """The course for the user's goal."""
    repair_schedule(profile, today)
    return [topic_of(profile, skill) for skill in course_for(profile.settings.goal)]


def count_due(topics: Sequence[Topic], day: date) -> int:
    return sum(len(topic.due(day)) for topic in topics if not topic.standing.is_new)


def today_plan(
    profile: Profile, rng: Random, clock: Callable[[], datetime] = datetime.now
) -> RunPlan:
    """The skills are fixed at the start. Each question's trap and level follow the answers."""
    before = topics_of(profile, study_day(clock()))
    order: list[str | Recipe] = [*agenda_for(before, study_day(clock())).order()]
    for number, mistake in enumerate(mistake_recipes(profile, study_day(clock()))):
        order.insert(2 * number + 1, mistake)
    time_up = seconds_studied(profile) + RUN_SECONDS + _GRACE_SECONDS

    def questions() -> Iterator[Recipe]:
        for each in order:
            if isinstance(each, str):
                each = topic_of(profile, SKILLS[each]).recipe(study_day(clock()), rng)
            yield each
            if seconds_studied(profile) >= time_up:
                return

    def closing(answers: Sequence[Answer]) -> list[Words]:
        after = [topic_of(profile, topic.skill) for topic in before]
        moves = [
            (new.skill, new.standing.level - old.standing.level)
            for old, new in zip(before, after, strict=True)
        ]
        cut_short = len(answers) < len(order) and seconds_studied(profile) >= time_up
        due = count_due(after, study_day(clock()) + DAY)
        return [
            lambda: words.time_is_up() if cut_short else "",
            lambda: words.levels_up([skill.title() for skill, move in moves if move > 0]),
            lambda: words.levels_down([skill.title() for skill, move in moves if move < 0]),
            lambda: words.due_tomorrow(due),
        ]

    return RunPlan(words.run_title, questions(), len(order), closing=closing)


def placement_plan(profile: Profile, rng: Random) -> RunPlan:
    """It only ever raises a level. Left early, it goes by the answers so far."""
    course = course_for(profile.settings.goal)

    def questions() -> Iterator[Recipe]:
        results: dict[str, bool] = {}
        while probe := next_probe(course, results):
            traps = [trap for trap in probe.skill.traps[probe.level] if trap != PLAIN]
            yield probe.skill.recipe(probe.level, rng, rng.choice(traps))
            results[probe.skill.key] = standing_of(profile, probe.skill.key).recent.endswith(RIGHT)

    def closing(answers: Sequence[Answer]) -> list[Words]:
        levels = placed_levels(course, {each.question.skill: each.right for each in answers})
        with profile.together():
            for key, level in levels.items():
                standing = standing_of(profile, key)
                if level > standing.level:
                    keep_standing(profile, key, replace(standing, level=level, points=0))
        coming = [skill for skill in course if standing_of(profile, skill.key).is_new]
        return [
            lambda: words.placed(len(levels), len(course)),
            lambda: words.comes_next(coming[0].title()) if coming else "",
        ]

    return RunPlan(words.placement_title, questions(), silent=True, closing=closing)


def replay_plan(profile: Profile, rng: Random) -> RunPlan | None:
    """The latest misses, shuffled. None when there are none."""
    missed = latest_misses(profile, SKILLS, REPLAY_LENGTH)
    rng.shuffle(missed)
    if not missed:
        return None
    return RunPlan(words.replay_title, iter(missed), len(missed), second_try=True)
