"""Undo what a wrong clock did to the schedule. The answers are never changed."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date

from razz_trainer.drills.core.skill import PLAIN
from razz_trainer.store.learner import course
from razz_trainer.store.profile import Profile
from razz_trainer.study.course.days import study_day


def repair_schedule(profile: Profile, today: date) -> None:
    """Grades the cards afresh whenever other days turn out to be wrong than were thought to be."""
    dates = course.misdated_days(profile, today)
    if course.is_graded_by(profile, dates):
        return
    # Imported here to keep the scheduler out of the start-up.
    from razz_trainer.study.course.schedule import graded

    with profile.together():
        for (skill, trap), results in _first_results(profile, dates).items():
            card = None
            for day in sorted(results):
                card = graded(card, results[day], day)
            assert card
            course.regrade(profile, skill, trap, card)
        course.keep_graded_by(profile, dates)


def _first_results(
    profile: Profile, dates: Mapping[date, date]
) -> dict[tuple[str, str], dict[date, bool]]:
    """For each card, its first answer of each day. Those from before the course make no cards."""
    true_day = {day: dates.get(day, day) for day in course.study_days(profile)}
    results: dict[tuple[str, str], dict[date, bool]] = defaultdict(dict)
    for local_time, skill, traps, right in course.first_tries(profile):
        if day := true_day.get(study_day(local_time)):
            for trap in traps or (PLAIN,):
                results[skill, trap].setdefault(day, right)
    return results
