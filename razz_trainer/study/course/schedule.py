"""Work out when a card is next due. Only this module uses the fsrs library."""

from datetime import UTC, date, datetime, time

import fsrs

from razz_trainer.study.course.cards import ScheduleCard

LONGEST_INTERVAL_DAYS = 90

# No steps within a day, as a card is graded once a day. No fuzz: it draws on the global generator.
_SCHEDULER = fsrs.Scheduler(
    learning_steps=(),
    relearning_steps=(),
    maximum_interval=LONGEST_INTERVAL_DAYS,
    enable_fuzzing=False,
)


def graded(card: ScheduleCard | None, right: bool, today: date) -> ScheduleCard:
    before = fsrs.Card(card_id=0)
    if card:
        before.state, before.step = fsrs.State.Review, None
        before.stability, before.difficulty = card.stability, card.difficulty
        before.last_review = _moment(card.graded_on)
    rating = fsrs.Rating.Good if right else fsrs.Rating.Again
    after, _log = _SCHEDULER.review_card(before, rating, _moment(today))
    assert after.stability is not None
    assert after.difficulty is not None
    return ScheduleCard(after.stability, after.difficulty, today, after.due.date())


def _moment(day: date) -> datetime:
    """Midnight UTC of a day, so that an evening and the next morning count as a whole day apart."""
    return datetime.combine(day, time(), UTC)
