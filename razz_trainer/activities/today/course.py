"""The part of Today that needs the drills: where the course stands, and its runs."""

from datetime import datetime
from random import Random

from razz_trainer.activities.drill.run_plan import RunPlan
from razz_trainer.activities.jobs import Job
from razz_trainer.activities.review.hand_grades import next_grading
from razz_trainer.activities.today.overview import overview_of
from razz_trainer.activities.today.runs import placement_plan, replay_plan, today_plan
from razz_trainer.activities.today.snapshots import Overview
from razz_trainer.store.learner.learner import Learner

_GRADED_FOR_TODAY = 200  # hands. The older ones wait until Review is opened.


class CourseToday:
    def __init__(self, learner: Learner, rng: Random) -> None:
        self._learner, self._rng = learner, rng

    def overview(self) -> Overview:
        return overview_of(self._learner, datetime.now())

    def next_grading(self) -> Job[None] | None:
        """The job that grades the latest ungraded hands, whose mistakes join today's run."""
        return next_grading(self._learner, _GRADED_FOR_TODAY)

    def daily_run(self) -> RunPlan:
        return today_plan(self._learner, self._rng)

    def placement_test(self) -> RunPlan:
        return placement_plan(self._learner, self._rng)

    def replay_of_misses(self) -> RunPlan | None:
        return replay_plan(self._learner, self._rng)
