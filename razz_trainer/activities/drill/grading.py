"""Save an answer, and update the schedule and the levels."""

from collections.abc import Callable
from datetime import date, datetime

from razz_trainer.drills.core.answer import Answer
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.skills import SKILLS, Skill
from razz_trainer.drills.strategy.my_mistakes import MY_MISTAKES
from razz_trainer.history.timeline import states_of
from razz_trainer.staging.story import story_of
from razz_trainer.store.hands.mistakes import keep_retry
from razz_trainer.store.hands.stored import StoredHand, stored_hand
from razz_trainer.store.learner import course, misses
from razz_trainer.store.learner.answers import add_answer
from razz_trainer.store.learner.learner import Learner
from razz_trainer.study.course.agenda import READING_SECONDS
from razz_trainer.study.course.cards import traps_tested
from razz_trainer.study.course.days import study_day
from razz_trainer.study.course.levels import LONGEST_ANSWER_SECONDS, after_answer
from razz_trainer.study.course.schedule import graded


def answer_keeper(learner: Learner) -> Callable[[Answer], None]:
    """The `on_answer` callback for a `DrillRun`, which saves each answer."""
    return lambda answer: keep_answer(learner, answer, datetime.now())


def keep_answer(learner: Learner, answer: Answer, local_time: datetime) -> None:
    """Save an answer in one transaction. A second try can only put a miss right."""
    question = answer.question
    with learner.file.together():
        add_answer(learner, answer)
        if answer.second_try:
            if answer.right:
                misses.put_right(learner, question)
            return
        today, seconds = study_day(local_time), min(answer.seconds, LONGEST_ANSWER_SECONDS)
        course.count_toward_day(learner, today, seconds + READING_SECONDS)
        if question.skill == MY_MISTAKES.key:
            if hand := _hand_asked_about(learner, question):
                keep_retry(learner, hand, question.facts["step"], answer.right, today)
            return
        if not answer.right:
            misses.keep_miss(learner, question)
        if skill := SKILLS.get(question.skill):
            _count(learner, skill, answer, today, seconds)


def _hand_asked_about(learner: Learner, question: Question) -> StoredHand | None:
    """The question's hand, or None if its number has since passed to another hand."""
    stored, step = stored_hand(learner, question.seed), question.facts["step"]
    states = states_of(result) if stored and (result := stored.replayed()) else ()
    return stored if step < len(states) and story_of(states[step]) == question.story else None


def _count(learner: Learner, skill: Skill, answer: Answer, today: date, seconds: float) -> None:
    cards = course.cards_of(learner, skill.key)
    for trap in traps_tested(skill, answer.question):
        card = cards.get(trap)
        if not (card and card.is_graded(today)):
            course.keep_card(learner, skill.key, trap, graded(card, answer.right, today))
        course.keep_result(learner, skill.key, trap, answer.right)

    before = course.standing_of(learner, skill.key)
    after = after_answer(before, answer.question.level, answer.right, seconds)
    course.keep_standing(learner, skill.key, after)
