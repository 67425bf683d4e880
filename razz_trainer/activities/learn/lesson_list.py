"""The lessons as the Learn screen lists them."""

from collections.abc import Collection
from dataclasses import dataclass

from razz_trainer.study.lessons import words
from razz_trainer.study.lessons.catalog import LESSON_KEYS, lesson_file, lesson_title
from razz_trainer.text.language import translated


@dataclass(frozen=True, slots=True)
class LessonCard:
    key: str
    number: int
    title: str
    summary: str
    duration: str
    emblem: str
    recap: tuple[str, ...]
    drills: tuple[str, ...]  # the first is the one that it ends in


def lesson_card(key: str) -> LessonCard:
    file = lesson_file(key)
    return LessonCard(
        key=key,
        number=LESSON_KEYS.index(key) + 1,
        title=lesson_title(key),
        summary=translated(file["summary"]),
        duration=words.duration(file["minutes"]),
        emblem=file["emblem"],
        recap=tuple(map(translated, file["recap"])),
        drills=tuple(file["drills"]),
    )


def next_lesson(finished: Collection[str]) -> str | None:
    return next((key for key in LESSON_KEYS if key not in finished), None)
