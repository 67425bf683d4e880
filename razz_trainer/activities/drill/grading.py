"""What an answer does to the user's record."""

from contextlib import suppress
from datetime import date, datetime

from razz_trainer.drills.core.answer import Answer
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.skills import SKILLS, Skill
from razz_trainer.drills.strategy.my_mistakes import MY_MISTAKES
from razz_trainer.history.faults import RecordError
from razz_trainer.history.replay import replay
from razz_trainer.history.retelling import states_of
from razz_trainer.staging.story import story_of
from razz_trainer.store.hands.mistakes import keep_retry
from razz_trainer.store.hands.stored import StoredHand, stored_hand
from razz_trainer.store.learner import course, misses
from razz_trainer.store.profile import Profile
from razz_trainer.study.course.agenda import READING_SECONDS
from razz_trainer.study.course.cards import traps_tested
from razz_trainer.study.course.days import study_day
from razz_trainer.study.course.levels import LONGEST_ANSWER_SECONDS, after_answer
from razz_trainer.study.course.schedule import graded


def keep_answer(profile: Profile, answer: Answer, local_time: datetime) -> None:
    """One transaction. A second try can put a miss right, and counts for nothing else."""
    question = answer.question
    with profile.together():
        profile.add_answer(answer)
        if answer.second_try:
            if answer.right:
                misses.put_right(profile, question)
            return
        today, seconds = study_day(local_time), min(answer.seconds, LONGEST_ANSWER_SECONDS)
        course.count_toward_day(profile, today, seconds + READING_SECONDS)
        if question.skill == MY_MISTAKES.key:
            if hand := _hand_asked_about(profile, question):
                keep_retry(profile, hand, question.facts["step"], answer.right, today)
            return
        if not answer.right:
            misses.keep_miss(profile, question)
        if skill := SKILLS.get(question.skill):
            _count(profile, skill, answer, today, seconds)


def _hand_asked_about(profile: Profile, question: Question) -> StoredHand | None:
    """The question has only its number, which may have passed to another hand since."""
    stored, step = stored_hand(profile, question.seed), question.facts["step"]
    with suppress(RecordError, ValueError, IndexError):
        if stored and story_of(states_of(replay(stored.record()))[step]) == question.story:
            return stored
    return None


def _count(profile: Profile, skill: Skill, answer: Answer, today: date, seconds: float) -> None:
    cards = course.cards_of(profile, skill.key)
    for trap in traps_tested(skill, answer.question):
        card = cards.get(trap)
        if not (card and card.is_graded(today)):
            course.keep_grade(profile, skill.key, trap, graded(card, answer.right, today))
        course.keep_result(profile, skill.key, trap, answer.right)

    before = course.standing_of(profile, skill.key)
    after = after_answer(before, answer.question.level, answer.right, seconds)
    course.keep_standing(profile, skill.key, after)
