"""An explanation, as the panel beside the table shows it."""

from dataclasses import dataclass

from razz_trainer.activities.drill.words import verdict
from razz_trainer.drills.core.explanation import Explanation, Row


@dataclass(frozen=True, slots=True)
class Feedback:
    right: bool
    verdict: str
    headline: str
    rows: tuple[Row, ...]
    sums: tuple[tuple[str, str], ...]
    rule: str
    says: str
    mistake_title: str
    mistake: str
    lesson: str  # the key of the lesson to go back to, after a miss


def feedback_of(told: Explanation, right: bool, lesson: str = "") -> Feedback:
    mistake = told.mistake
    return Feedback(
        *(right, verdict(right), told.headline, told.comparison.rows, told.sums),
        *(told.rule, told.says),
        mistake.title if mistake else "",
        mistake.text if mistake else "",
        "" if right else lesson,
    )
