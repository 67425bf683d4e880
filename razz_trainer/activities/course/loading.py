"""Read a learner's place on their path from their record."""

from razz_trainer.drills.skills import SKILLS
from razz_trainer.store.learner.course import cards_of, standing_of
from razz_trainer.store.learner.learner import Learner
from razz_trainer.store.learner.lessons import finished_lessons, skipped_lessons
from razz_trainer.study.course.state import CourseState
from razz_trainer.study.course.topic import Topic


def topic_of(learner: Learner, key: str) -> Topic:
    return Topic(SKILLS[key], standing_of(learner, key), cards_of(learner, key))


def course_state(learner: Learner) -> CourseState:
    topics = {key: topic_of(learner, key) for key in SKILLS}
    finished = set(finished_lessons(learner))
    return CourseState(learner.choices.goal, topics, finished, skipped_lessons(learner))
