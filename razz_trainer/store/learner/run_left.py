"""What is left of a daily run that was broken off."""

from datetime import date
from typing import NamedTuple

from razz_trainer.drills.skills import SKILLS
from razz_trainer.store.learner.learner import Learner
from razz_trainer.study.course.agenda import Part, Planned
from razz_trainer.study.course.cards import MISS, RIGHT


class RunLeft(NamedTuple):
    results: tuple[bool, ...] = ()  # so far
    questions: tuple[Planned, ...] = ()


def keep_run_left(learner: Learner, day: date, left: RunLeft) -> None:
    results = "".join(RIGHT if right else MISS for right in left.results)
    questions = " ".join(f"{each.part}:{each.skill}" for each in left.questions)
    learner.choose(run_left=f"{_heading(learner, day)}{results} {questions}")


def run_left(learner: Learner, day: date) -> RunLeft:
    """Nothing is left of a run from another day, or for another goal."""
    stored, heading = learner.choices.run_left, _heading(learner, day)
    if not stored.startswith(heading):
        return RunLeft()
    results, _space, questions = stored.removeprefix(heading).partition(" ")
    known = {f"{part}:{skill}": Planned(part, skill) for part in Part for skill in SKILLS}
    return RunLeft(
        tuple(mark == RIGHT for mark in results),
        tuple(known[each] for each in questions.split() if each in known),
    )


def _heading(learner: Learner, day: date) -> str:
    return f"{day} {learner.choices.goal} "
