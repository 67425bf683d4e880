"""The part of Today's front page that can be shown at once.

The first paint needs no drill and no lesson, so both are imported on use.
"""

from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from razz_trainer.activities.today import words
from razz_trainer.activities.today.snapshots import LessonOffer
from razz_trainer.store.learner.learner import Learner
from razz_trainer.store.learner.lessons import finished_lessons

if TYPE_CHECKING:
    from razz_trainer.activities.today.course import CourseToday


class Today:
    def __init__(self, learner: Learner, rng: Random) -> None:
        self._learner, self._rng = learner, rng

    @property
    def is_newcomer(self) -> bool:
        return self._learner.is_new

    @property
    def has_hands(self) -> bool:
        return self._learner.has_hands

    @property
    def goal(self) -> str:
        return self._learner.choices.goal

    def choose_goal(self, goal: str) -> None:
        self._learner.choose(goal=goal)

    def lessons(self) -> tuple[bool, LessonOffer | None]:
        """Whether any lesson is finished, and the first that is not."""
        from razz_trainer.study.lessons.catalog import LESSON_KEYS, lesson_title, next_lesson

        finished = finished_lessons(self._learner)
        if (key := next_lesson(finished)) is None:
            return True, None
        text = words.next_lesson(LESSON_KEYS.index(key) + 1, len(LESSON_KEYS), lesson_title(key))
        return bool(finished), LessonOffer(key, text)

    @cached_property
    def course(self) -> "CourseToday":
        from razz_trainer.activities.today.course import CourseToday

        return CourseToday(self._learner, self._rng)
