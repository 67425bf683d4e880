"""Grade the stored hands with the coach, a few at a time."""

import time
from contextlib import suppress
from datetime import datetime

from razz_trainer.activities.coach.bots_in_records import styles_in
from razz_trainer.activities.jobs import Job, computation
from razz_trainer.history import details
from razz_trainer.history.faults import RecordError
from razz_trainer.history.timeline import decisions_of, states_of
from razz_trainer.rules.house import AS_RECORDED, HOUSES
from razz_trainer.store.file.database import Row
from razz_trainer.store.hands import mistakes
from razz_trainer.store.hands import stored as hands
from razz_trainer.store.hands.mistakes import Grade, GradedMistake
from razz_trainer.store.hands.stored import StoredHand
from razz_trainer.store.learner.learner import Learner
from razz_trainer.strategy.coach.advice import Verdict, advise, judge, kind_of
from razz_trainer.study.course.days import study_day

# In big bets. A cheaper mistake could be the coach's own.
CLEAR_COST = 0.25
_READ_AT_ONCE, _GRADED_AT_ONCE = 50, 20
_SECONDS_AT_ONCE = 0.15


def grade_of(stored: StoredHand) -> Grade:
    result = stored.replayed()
    if not result or (hero := details.hero_of(result.record)) is None:
        return Grade()
    slips, endgame_costs = [], []
    with suppress(RecordError):
        states = states_of(result)
        # A question names its house.
        askable = states[0].house in (AS_RECORDED, *HOUSES.values())
        for step, view, move in decisions_of(result, states, hero):
            judgement = judge(advice := advise(view, styles_in(result.record)), move)
            if advice.assessment.exact:
                endgame_costs.append(judgement.cost)
            if judgement.verdict is Verdict.MISTAKE:
                clear = askable and judgement.cost >= CLEAR_COST
                slips.append(GradedMistake(step, kind_of(advice, move), judgement.cost, clear))
    return Grade(slips, round(sum(endgame_costs), 2) if endgame_costs else None)


def next_reading(learner: Learner) -> Job[None] | None:
    """A job that gives the latest practice hands their facts, which puts them in the list."""
    unread = [StoredHand(*row) for row in learner.file.read(hands.unread_query(_READ_AT_ONCE))]

    def keep(statements: list[tuple[str, Row]]) -> None:
        with learner.file.together():
            for stored, (statement, values) in zip(unread, statements, strict=True):
                # The hand may have been removed meanwhile, and its number given to another.
                if hands.stored_hand(learner, stored.id) == stored:
                    learner.file.write(statement, *values)

    return computation(_readings, unread).then(keep) if unread else None


def next_grading(learner: Learner, among_newest: int | None = None) -> Job[None] | None:
    """A job that reads or grades a few hands. None when all is done, or nothing could be saved."""
    if learner.file.has_unsaved:
        return None
    if reading := next_reading(learner):
        return reading
    waiting = mistakes.ungraded(learner, _GRADED_AT_ONCE, among_newest)

    def keep(graded: list[Grade]) -> None:
        with learner.file.together():
            for stored, grade in zip(waiting, graded, strict=False):
                mistakes.keep_grade(learner, stored, grade, study_day(datetime.now()))

    return computation(_first_grades, waiting).then(keep) if waiting else None


def _readings(unread: list[StoredHand]) -> list[tuple[str, Row]]:
    return list(map(hands.facts_statement, unread))


def _first_grades(waiting: list[StoredHand]) -> list[Grade]:
    """Grade hands for about `_SECONDS_AT_ONCE`, and at least one."""
    graded, deadline = [grade_of(waiting[0])], time.monotonic() + _SECONDS_AT_ONCE
    while len(graded) < len(waiting) and time.monotonic() < deadline:
        graded.append(grade_of(waiting[len(graded)]))
    return graded
