"""Sit the exam or a sprint, and report on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from razz_trainer.activities.drill.drill_run import DrillRun
from razz_trainer.activities.drill.run_plan import RunPlan, Words
from razz_trainer.activities.drill.words import clock_label, score
from razz_trainer.activities.exam import words
from razz_trainer.drills.core.answer import Answer
from razz_trainer.drills.core.worksheet import answer_key, question_lines
from razz_trainer.drills.skills import ASKED, SKILLS
from razz_trainer.store.learner.exams import Exam, add_exam, add_sprint, sprint_bests
from razz_trainer.store.learner.stored_questions import can_be_asked
from razz_trainer.store.profile import Profile
from razz_trainer.study.course import exam as terms
from razz_trainer.text.numbers import date_label


@dataclass(frozen=True, slots=True)
class Miss:
    number: int
    skill: str
    question: tuple[str, ...]
    answer: str
    mistake: str


@dataclass(frozen=True, slots=True)
class ExamReport:
    passed: bool
    verdict: str
    score: str
    day: str
    details: str
    skills: tuple[tuple[str, tuple[bool, ...]], ...]  # each title, with its results


def exam_plan(rng: Random) -> RunPlan:
    questions = terms.exam_questions(rng)
    return RunPlan(words.exam_title, questions, terms.EXAM_LENGTH, terms.EXAM_SECONDS, silent=True)


def exam_terms() -> tuple[str, ...]:
    length = terms.EXAM_LENGTH
    return words.exam_terms(length, terms.EXAM_SECONDS // 60, terms.pass_mark(length))


def hand_in(profile: Profile, run: DrillRun) -> Exam:
    seconds = min(run.seconds_spent, terms.EXAM_SECONDS)
    return add_exam(profile, terms.EXAM_LENGTH, seconds, run.first_tries)


def report_on(exam: Exam) -> ExamReport:
    to_pass, day = terms.pass_mark(exam.length), date_label(exam.at.date())
    clock, unanswered = clock_label(round(exam.seconds)), exam.length - len(exam.answers)
    return ExamReport(
        passed=exam.right >= to_pass,
        verdict=words.verdict(exam.right >= to_pass),
        score=score(exam.right, exam.length),
        day=day,
        details=words.details(day, clock, to_pass, unanswered),
        skills=tuple(
            (SKILLS[key].title(), tuple(a.right for a in exam.answers if a.question.skill == key))
            for key in terms.EXAM_SKILLS
        ),
    )


def missed_answers(exam: Exam) -> dict[int, Answer]:
    """By their number. One that is too damaged to be shown again is left out."""
    return {
        number: answer
        for number, answer in enumerate(exam.answers, start=1)
        if not answer.right and can_be_asked(answer.question, answer.picked)
    }


def misses_in(exam: Exam) -> list[Miss]:
    misses = []
    for number, answer in missed_answers(exam).items():
        skill, question = ASKED[answer.question.skill], answer.question
        if mistake := skill.explain(question, answer.picked).mistake:
            lines, key = tuple(question_lines(skill, question)), answer_key(skill, question)
            misses.append(
                Miss(number, skill.title(), lines, key, f"{mistake.title} {mistake.text}")
            )
    return misses


def sprint_names() -> dict[str, str]:
    names = {key: SKILLS[key].title() for key in terms.SPRINT_SKILLS}
    return names | {terms.MIXED: words.mixed_sprint()}


def sprint_plan(profile: Profile, kind: str, rng: Random) -> RunPlan:
    def closing(answers: Sequence[Answer]) -> list[Words]:
        best, right = sprint_bests(profile).get(kind, 0), sum(each.right for each in answers)
        if answers:
            add_sprint(profile, kind, right, len(answers))
        return [lambda: words.sprint_outcome(right, best)]

    return RunPlan(
        lambda: words.sprint_title(sprint_names()[kind]),
        terms.sprint_questions(kind, rng),
        seconds=terms.SPRINT_SECONDS,
        most_misses=terms.SPRINT_MISSES,
        brisk=True,
        closing=closing,
    )
