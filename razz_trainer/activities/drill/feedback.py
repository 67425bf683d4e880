"""An explanation, as the panel beside the table shows it."""

from dataclasses import dataclass, field

from razz_trainer.activities.coach.solution_sheet import SolutionSheet, sheet_for
from razz_trainer.activities.drill.words import verdict
from razz_trainer.activities.jobs import Job, computation
from razz_trainer.drills.core.explanation import Explanation, Mistake, Row
from razz_trainer.text.advice.play_values import PlayValues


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
    further: tuple[Mistake, ...]
    lesson: str  # the key of the lesson to go back to, after a miss
    values: PlayValues | None
    solution: Job[SolutionSheet] | None = field(compare=False)


def feedback_of(told: Explanation, right: bool, lesson: str = "") -> Feedback:
    """`lesson` is the drill's own. A miss links to it unless the explanation names another."""
    mistake = told.mistake
    return Feedback(
        *(right, verdict(right), told.headline, told.comparison.rows, told.sums),
        *(told.rule, told.says),
        mistake.title if mistake else "",
        mistake.text if mistake else "",
        mistake.further if mistake else (),
        "" if right else told.lesson or lesson,
        told.values,
        computation(told.solve).then(sheet_for) if told.solve else None,
    )
