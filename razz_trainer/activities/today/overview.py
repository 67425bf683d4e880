"""The overview on the front page, for a learner who has started the course."""

from collections import Counter
from datetime import datetime

from razz_trainer.activities.drill.words import run_title
from razz_trainer.activities.today import words
from razz_trainer.activities.today.own_mistakes import count_due_mistakes
from razz_trainer.activities.today.runs import count_due, topics_of
from razz_trainer.activities.today.snapshots import LessonOffer, Overview, RunPart, SkillLevel
from razz_trainer.drills.skills import SKILLS
from razz_trainer.store.learner.course import answers_by_day
from razz_trainer.store.learner.learner import Learner
from razz_trainer.store.learner.lessons import finished_lessons
from razz_trainer.store.learner.misses import count_misses
from razz_trainer.study.course.agenda import LEAST_QUESTIONS, Topic, agenda_for
from razz_trainer.study.course.days import DAY, streak, study_day
from razz_trainer.study.lessons.catalog import lesson_title

_WEEK = 7


def overview_of(learner: Learner, local_time: datetime) -> Overview:
    today = study_day(local_time)
    topics, studied = topics_of(learner, today), answers_by_day(learner, today)
    agenda = agenda_for(topics, today)
    finished = finished_lessons(learner)
    lessons = [SKILLS[key].lesson for key in agenda.new]
    week = [today - back * DAY for back in reversed(range(_WEEK))]
    due = count_due(topics, today)
    mistakes = count_due_mistakes(learner, today)
    done = not (due or mistakes) and studied.get(today, 0) >= LEAST_QUESTIONS
    return Overview(
        headline=words.headline(due, mistakes, done),
        size=words.run_size(len(agenda.order()) + mistakes, max(round(agenda.seconds / 60), 1)),
        start=words.start_label(done),
        parts=(
            *map(_part, (agenda.review, agenda.new, agenda.stretch)),
            RunPart(mistakes, words.from_own_hands()),
        ),
        lesson=next((_offer(lesson) for lesson in lessons if lesson not in finished), None),
        week=tuple((words.weekday(day), day in studied) for day in week),
        streak=words.streak(streak(studied, today)),
        skills=tuple(_skill_level(topic) for topic in topics),
        begun=words.course_progress(sum(not t.standing.is_new for t in topics), len(topics)),
        misses=count_misses(learner, SKILLS),
    )


def _offer(lesson: str) -> LessonOffer:
    return LessonOffer(lesson, words.lesson_first(lesson_title(lesson)))


def _part(counts: Counter[str]) -> RunPart:
    return RunPart(counts.total(), words.skill_list([SKILLS[key].title() for key in counts]))


def _skill_level(topic: Topic) -> SkillLevel:
    title, level = topic.skill.title(), topic.standing.level
    if topic.standing.is_new:
        return SkillLevel(words.not_begun(title), 0)
    return SkillLevel(run_title(title, level), level)
