"""The part of Today's front page that can be shown at once.

The first paint needs no drill, so the drills are imported on use.
"""

from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from razz_trainer.store.learner.learner import GOALS, Learner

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

    def begin(self, goal: str) -> bool:
        """Take the answer to the first question. Return whether the placement test follows."""
        self.choose_goal(goal)
        return goal != GOALS[0]

    @cached_property
    def course(self) -> "CourseToday":
        from razz_trainer.activities.today.course import CourseToday

        return CourseToday(self._learner, self._rng)
