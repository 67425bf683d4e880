"""The data that the front page shows, in a module that can be imported without the drills."""

from typing import NamedTuple


class LessonOffer(NamedTuple):
    key: str
    text: str


class RunPart(NamedTuple):
    questions: int
    skills: str


class SkillLevel(NamedTuple):
    label: str
    level: int  # 0 before the skill is begun


class Overview(NamedTuple):
    headline: str
    size: str
    start: str
    parts: tuple[RunPart, ...]
    lesson: LessonOffer | None  # an unfinished one that teaches a new skill of the run
    week: tuple[tuple[str, bool], ...]  # up to today, and whether the user studied
    streak: str
    skills: tuple[SkillLevel, ...]
    begun: str
    misses: int
