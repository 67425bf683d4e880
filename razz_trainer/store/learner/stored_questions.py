"""Read back a stored question, which may be damaged in any way."""

from collections.abc import Sequence
from typing import Any

from razz_trainer.drills.core.question import Question, question_from_json
from razz_trainer.drills.skills import ASKED

# What reading damaged JSON can raise.
UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)


def question_in(stored: Any) -> Question:
    question = question_from_json(stored)
    picks_in(stored["answer"])
    if not isinstance(question.skill, str):
        raise TypeError(question.skill)
    return question


def picks_in(stored: Any) -> tuple[int, ...]:
    if not (isinstance(stored, list) and all(isinstance(each, int) for each in stored)):
        raise TypeError(stored)
    return tuple(stored)


def can_be_asked(question: Question, picked: Sequence[int]) -> bool:
    """Whether its drill can ask and explain a question.

    This catches damage that leaves valid JSON, such as a changed card or seat.
    """
    try:
        skill = ASKED[question.skill]
        skill.ask(question)
        skill.explain(question, picked)
    except Exception:
        return False
    return True
