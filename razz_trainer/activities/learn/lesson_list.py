"""The lessons as the Learn screen lists them."""

from dataclasses import dataclass
from functools import partial

from razz_trainer.activities.learn.lesson_run import LessonRun
from razz_trainer.store.learner.learner import Learner
from razz_trainer.store.learner.lessons import finish_lesson, finished_lessons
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
    )


def lessons_done(learner: Learner) -> set[str]:
    """The keys of the finished lessons, among those that the course has."""
    return finished_lessons(learner).keys() & set(LESSON_KEYS)


def lesson_run(learner: Learner, key: str, last: LessonRun | None) -> LessonRun:
    """Start a lesson, or resume the `last` run if that is the same lesson and is unfinished."""
    if last and last.key == key and not last.over:
        return last
    finish = partial(finish_lesson, learner, key)
    return LessonRun(key, finish, may_skip=key in finished_lessons(learner))
