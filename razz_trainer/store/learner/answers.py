"""A learner's answers, each with its whole question."""

import json
from dataclasses import dataclass

from razz_trainer.drills.core.answer import Answer
from razz_trainer.drills.core.question import question_to_json
from razz_trainer.store.file.columns import now
from razz_trainer.store.learner.learner import Learner

_RECENT_ANSWERS = 20


@dataclass(frozen=True, slots=True)
class Score:
    right: int
    asked: int


def add_answer(learner: Learner, answer: Answer) -> None:
    question = question_to_json(answer.question) | {"form": answer.form}
    learner.file.write(
        "INSERT INTO answers VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        now(),
        answer.question.skill,
        answer.question.level,
        json.dumps(question, separators=(",", ":")),
        json.dumps(answer.picked),
        answer.right,
        answer.seconds,
        answer.misconception,
        answer.second_try,
    )


def recent_score(learner: Learner, skill: str, level: int) -> Score:
    """The score of the latest first attempts at one level of a skill."""
    rows = learner.file.read(
        "SELECT is_right FROM answers WHERE skill = ? AND level = ? AND second_try = 0"
        " ORDER BY id DESC LIMIT ?",
        *(skill, level, _RECENT_ANSWERS),
    )
    return Score(sum(bool(right) for (right,) in rows), len(rows))
