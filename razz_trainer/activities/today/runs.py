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
from razz_trainer.drills.core.skill import Recipe
from razz_trainer.drills.core.traps import PLAIN
from razz_trainer.drills.skills import SKILLS, Skill
from razz_trainer.store.learner.course import cards_of, keep_standing, seconds_studied, standing_of
from razz_trainer.store.learner.learner import Learner
from razz_trainer.store.learner.misses import latest_misses
from razz_trainer.study.course.agenda import RUN_SECONDS, Topic, agenda_for
from razz_trainer.study.course.cards import RIGHT
from razz_trainer.study.course.days import DAY, study_day
from razz_trainer.study.course.goals import course_for
from razz_trainer.study.course.placement import next_probe, placed_levels

REPLAY_LENGTH = 10
# A run is planned from the user's usual pace. On a slow day it may run over by this much.
_GRACE_SECONDS = 30


def topic_of(learner: Learner, skill: Skill) -> Topic:
    return Topic(skill, standing_of(learner, skill.key), cards_of(learner, skill.key))


def topics_of(learner: Learner, today: date) -> list[Topic]:
    """The topics of the user's course, after correcting the schedule for a wrong clock."""
    repair_schedule(learner, today)
    return [topic_of(learner, skill) for skill in course_for(learner.choices.goal)]


def count_due(topics: Sequence[Topic], day: date) -> int:
    return sum(len(topic.due(day)) for topic in topics if not topic.standing.is_new)


def today_plan(
    learner: Learner, rng: Random, clock: Callable[[], datetime] = datetime.now
) -> RunPlan:
    """Today's run. Its skills are fixed at the start; traps and levels follow the answers."""
    before = topics_of(learner, study_day(clock()))
    order: list[str | Recipe] = [*agenda_for(before, study_day(clock())).order()]
    for number, mistake in enumerate(mistake_recipes(learner, study_day(clock()))):
        order.insert(2 * number + 1, mistake)
    time_up = seconds_studied(learner) + RUN_SECONDS + _GRACE_SECONDS

    def questions() -> Iterator[Recipe]:
        for each in order:
            if isinstance(each, str):
                each = topic_of(learner, SKILLS[each]).recipe(study_day(clock()), rng)
            yield each
            if seconds_studied(learner) >= time_up:
                return

    def closing(answers: Sequence[Answer]) -> list[Words]:
        after = [topic_of(learner, topic.skill) for topic in before]
        moves = [
            (new.skill, new.standing.level - old.standing.level)
            for old, new in zip(before, after, strict=True)
        ]
        cut_short = len(answers) < len(order) and seconds_studied(learner) >= time_up
        due = count_due(after, study_day(clock()) + DAY)
        return [
            lambda: words.time_is_up() if cut_short else "",
            lambda: words.levels_up([skill.title() for skill, move in moves if move > 0]),
            lambda: words.levels_down([skill.title() for skill, move in moves if move < 0]),
            lambda: words.due_tomorrow(due),
        ]

    return RunPlan(words.run_title, questions(), len(order), closing=closing)


def placement_plan(learner: Learner, rng: Random) -> RunPlan:
    """The placement test. It only raises levels, and if left early goes by the answers so far."""
    course = course_for(learner.choices.goal)

    def questions() -> Iterator[Recipe]:
        results: dict[str, bool] = {}
        while probe := next_probe(course, results):
            traps = [trap for trap in probe.skill.traps[probe.level] if trap != PLAIN]
            yield probe.skill.recipe(probe.level, rng, rng.choice(traps))
            results[probe.skill.key] = standing_of(learner, probe.skill.key).recent.endswith(RIGHT)

    def closing(answers: Sequence[Answer]) -> list[Words]:
        levels = placed_levels(course, {each.question.skill: each.right for each in answers})
        with learner.file.together():
            for key, level in levels.items():
                standing = standing_of(learner, key)
                if level > standing.level:
                    keep_standing(learner, key, replace(standing, level=level, points=0))
        coming = [skill for skill in course if standing_of(learner, skill.key).is_new]
        return [
            lambda: words.placed(len(levels), len(course)),
            lambda: words.comes_next(coming[0].title()) if coming else "",
        ]

    return RunPlan(words.placement_title, questions(), silent=True, closing=closing)


def replay_plan(learner: Learner, rng: Random) -> RunPlan | None:
    """The latest misses, shuffled. None when there are none."""
    missed = latest_misses(learner, SKILLS, REPLAY_LENGTH)
    rng.shuffle(missed)
    if not missed:
        return None
    return RunPlan(words.replay_title, iter(missed), len(missed), second_try=True)
