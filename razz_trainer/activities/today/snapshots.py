"""The data that the front page shows, in a module that can be imported without the drills."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class LessonOffer:
    key: str
    text: str


@dataclass(frozen=True, slots=True)
class RunPart:
    questions: int
    skills: str


@dataclass(frozen=True, slots=True)
class SkillLevel:
    label: str
    level: int  # 0 before the skill is begun


@dataclass(frozen=True, slots=True)
class Overview:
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
