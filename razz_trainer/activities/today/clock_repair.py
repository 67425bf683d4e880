"""Undo what a wrong clock did to the schedule. The answers are never changed."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date

from razz_trainer.drills.core.traps import PLAIN
from razz_trainer.store.learner import course
from razz_trainer.store.learner.learner import Learner
from razz_trainer.study.course.days import study_day
from razz_trainer.study.course.schedule import graded


def repair_schedule(learner: Learner, today: date) -> None:
    """Grade the cards afresh if the set of misdated days has changed since they were graded."""
    dates = course.misdated_days(learner, today)
    if course.is_graded_by(learner, dates):
        return
    with learner.file.together():
        for (skill, trap), results in _first_results(learner, dates).items():
            card = None
            for day in sorted(results):
                card = graded(card, results[day], day)
            assert card
            course.regrade(learner, skill, trap, card)
        course.keep_graded_by(learner, dates)


def _first_results(
    learner: Learner, dates: Mapping[date, date]
) -> dict[tuple[str, str], dict[date, bool]]:
    """Each card's first result on each day. Answers on days that are not study days are ignored."""
    true_day = {day: dates.get(day, day) for day in course.study_days(learner)}
    results: dict[tuple[str, str], dict[date, bool]] = defaultdict(dict)
    for local_time, skill, traps, right in course.first_tries(learner):
        if day := true_day.get(study_day(local_time)):
            for trap in traps or (PLAIN,):
                results[skill, trap].setdefault(day, right)
    return results
