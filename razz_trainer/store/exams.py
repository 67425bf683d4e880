"""The results of exams and sprints."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import datetime

from razz_trainer.drills.answer import Answer
from razz_trainer.drills.question import question_from_json, question_to_json
from razz_trainer.store.profile import Profile, now


@dataclass(frozen=True, slots=True)
class Exam:
    at: datetime
    length: int  # unanswered questions included
    seconds: float
    answers: tuple[Answer, ...]

    @property
    def right(self) -> int:
        return sum(answer.right for answer in self.answers)


def add_exam(profile: Profile, length: int, seconds: float, answers: Sequence[Answer]) -> Exam:
    at = now()
    exam = Exam(datetime.fromisoformat(at), length, seconds, tuple(answers))
    stored = [asdict(each) | {"question": question_to_json(each.question)} for each in answers]
    profile.write(
        "INSERT INTO exams VALUES (NULL, ?, ?, ?, ?, ?)",
        *(at, exam.right, length, seconds, json.dumps(stored, separators=(",", ":"))),
    )
    return exam


def latest_exams(profile: Profile, most: int) -> list[Exam]:
    rows = profile.read(
        "SELECT at, asked, seconds, result FROM exams ORDER BY id DESC LIMIT ?", most
    )
    return [
        Exam(datetime.fromisoformat(at), length, seconds, _answers(result))
        for at, length, seconds, result in rows
    ]


def _answers(result: str) -> tuple[Answer, ...]:
    return tuple(
        Answer(
            **stored
            | {
                "question": question_from_json(stored["question"]),
                "picked": tuple(stored["picked"]),
            }
        )
        for stored in json.loads(result)
    )


def add_sprint(profile: Profile, kind: str, right: int, asked: int) -> None:
    profile.write("INSERT INTO sprints VALUES (NULL, ?, ?, ?, ?)", now(), kind, right, asked)


def sprint_bests(profile: Profile) -> dict[str, int]:
    return dict(profile.read("SELECT skill, max(correct) FROM sprints GROUP BY skill"))
