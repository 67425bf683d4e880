"""What the user answered."""

from dataclasses import dataclass

from razz_trainer.drills.core.ask import Form
from razz_trainer.drills.core.question import Question


@dataclass(frozen=True, slots=True)
class Answer:
    question: Question
    picked: tuple[int, ...]
    right: bool
    seconds: float
    misconception: str | None
    second_try: bool
    form: str = Form.SEAT.value  # kept, so that an export can read `picked` without the drill
