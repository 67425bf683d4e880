"""What the user answered."""

from dataclasses import dataclass

from razz_trainer.drills.question import Question


@dataclass(frozen=True, slots=True)
class Answer:
    question: Question
    picked: tuple[int, ...]
    right: bool
    seconds: float
    misconception: str | None
    second_try: bool
