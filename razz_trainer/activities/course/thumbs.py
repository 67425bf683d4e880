"""Lessons, skills and levels as cards."""

from razz_trainer.activities.course import words
from razz_trainer.activities.thumb import Thumb
from razz_trainer.drills.core.skill import LEVELS, Skill
from razz_trainer.study.course.levels import SkillStanding
from razz_trainer.study.course.state import CourseState
from razz_trainer.study.lessons.catalog import lesson_file, lesson_title


def skill_thumb(state: CourseState, key: str) -> Thumb:
    topic = state.topics[key]
    skill, standing, taught = topic.skill, topic.standing, state.is_taught(topic)
    begun = bool(standing.recent) or standing.is_solid
    figure = str(standing.level) if begun else ""
    note = words.mastery(standing, taught)
    return Thumb(skill.title(), skill.emblem, note, standing.mastery, figure, ahead=not taught)


def lesson_thumb(state: CourseState, key: str) -> Thumb:
    file, settled = lesson_file(key), state.is_settled(key)
    note = words.lesson_note(key in state.finished, settled, file["minutes"])
    return Thumb(lesson_title(key), file["emblem"], note, float(settled), icon="learn")


def level_thumbs(skill: Skill, standing: SkillStanding) -> list[Thumb]:
    """The skill's levels: a tick for each that is passed, and the way through the present one."""
    shares = [
        standing.through_level if n == standing.level else float(n < standing.level) for n in LEVELS
    ]
    return [
        Thumb(
            words.level_title(level),
            skill.emblem,
            skill.level_summary(level),
            share,
            figure="" if share == 1 else str(level),
            is_next=level == standing.level,
            ahead=level > standing.level,
        )
        for level, share in zip(LEVELS, shares, strict=True)
    ]
