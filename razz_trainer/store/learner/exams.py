"""The results of exams and sprints."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import datetime

from razz_trainer.drills.core.answer import Answer
from razz_trainer.drills.core.question import question_to_json
from razz_trainer.store.file.columns import now
from razz_trainer.store.learner.learner import Learner
from razz_trainer.store.learner.stored_questions import UNREADABLE, picks_in, question_in


@dataclass(frozen=True, slots=True)
class Exam:
    at: datetime
    length: int  # unanswered questions included
    seconds: float
    answers: tuple[Answer, ...]

    @property
    def right(self) -> int:
        return sum(answer.right for answer in self.answers)


def add_exam(learner: Learner, length: int, seconds: float, answers: Sequence[Answer]) -> Exam:
    at = now()
    exam = Exam(datetime.fromisoformat(at), length, seconds, tuple(answers))
    stored = [asdict(each) | {"question": question_to_json(each.question)} for each in answers]
    learner.file.write(
        "INSERT INTO exams VALUES (NULL, ?, ?, ?, ?, ?)",
        *(at, exam.right, length, seconds, json.dumps(stored, separators=(",", ":"))),
    )
    return exam


def latest_exams(learner: Learner, most: int) -> list[Exam]:
    rows = learner.file.read(
        "SELECT at, asked, seconds, result FROM exams ORDER BY id DESC LIMIT ?", most
    )
    exams = []
    for at, length, seconds, result in rows:
        try:
            exams.append(
                Exam(datetime.fromisoformat(at), length, seconds, answers_from_json(result))
            )
        except UNREADABLE:
            learner.file.report_damage()
    return exams


def answers_from_json(result: str) -> tuple[Answer, ...]:
    answers = tuple(
        Answer(
            **stored
            | {"question": question_in(stored["question"]), "picked": picks_in(stored["picked"])}
        )
        for stored in json.loads(result)
    )
    if not {answer.right for answer in answers} <= {False, True}:
        raise ValueError(result)
    return answers


def add_sprint(learner: Learner, kind: str, right: int, asked: int) -> None:
    learner.file.write("INSERT INTO sprints VALUES (NULL, ?, ?, ?, ?)", now(), kind, right, asked)


def sprint_bests(learner: Learner) -> dict[str, int]:
    return dict(
        learner.file.read("SELECT skill, max(correct) AS correct FROM sprints GROUP BY skill")
    )
