"""The placement test, and what it lets the learner skip."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from razz_trainer.activities.course.loading import course_state
from razz_trainer.activities.course.thumbs import lesson_thumb, skill_thumb
from razz_trainer.activities.drill.run_plan import Closing, RunPlan
from razz_trainer.activities.thumb import Thumb
from razz_trainer.activities.today import words
from razz_trainer.drills.core.answer import Answer
from razz_trainer.drills.core.skill import Recipe
from razz_trainer.drills.core.traps import PLAIN
from razz_trainer.store.learner.course import keep_standing, standing_of
from razz_trainer.store.learner.learner import Learner
from razz_trainer.store.learner.lessons import skip_lessons
from razz_trainer.study.course.cards import RIGHT
from razz_trainer.study.course.path import course_for
from razz_trainer.study.course.placement import next_probe, placed_levels


def placement_plan(learner: Learner, rng: Random) -> RunPlan:
    """It only raises levels, and if left early goes by the answers so far."""
    course = course_for(learner.choices.goal)

    def questions() -> Iterator[Recipe]:
        results: dict[str, bool] = {}
        while probe := next_probe(course, results):
            traps = [trap for trap in probe.skill.traps[probe.level] if trap != PLAIN]
            yield probe.skill.recipe(probe.level, rng, rng.choice(traps))
            results[probe.skill.key] = standing_of(learner, probe.skill.key).recent.endswith(RIGHT)

    def closing(answers: Sequence[Answer]) -> Closing:
        levels = placed_levels(course, {each.question.skill: each.right for each in answers})
        with learner.file.together():
            for key, level in levels.items():
                standing = standing_of(learner, key)
                if level > standing.level:
                    keep_standing(learner, key, replace(standing, level=level, points=0))
        state = course_state(learner)
        lessons = [key for key in state.lessons if key in state.outgrown]
        # Stored, so that a level that falls later does not bring a whole unit's lessons back.
        skip_lessons(learner, lessons)

        def skipped() -> list[Thumb]:
            skills = [skill_thumb(state, skill.key) for skill in course if skill.key in levels]
            return [*(lesson_thumb(state, key) for key in lessons), *skills]

        unit = state.current_unit
        return Closing(
            headline=lambda: words.starts_at(unit.title() if unit else None),
            lines=[lambda: words.placed(len(lessons), len(levels))],
            coming=words.after_placement,
            cards=(words.skipped_caption, skipped),
        )

    title, leave = words.placement_title, words.end_test
    return RunPlan(title, questions(), silent=True, leave=leave, closing=closing)
