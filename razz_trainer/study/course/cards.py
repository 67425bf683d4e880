"""The schedule's cards: one for each trap of a drill, and one for its plain questions."""

from dataclasses import dataclass
from datetime import date

from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import LEVELS, Skill
from razz_trainer.drills.core.traps import PLAIN
from razz_trainer.study.course.days import DAY

MISS, RIGHT = "0", "1"  # in a string of results, the latest last


@dataclass(frozen=True, slots=True)
class ScheduleCard:
    stability: float
    difficulty: float
    graded_on: date
    due_on: date
    recent: str = ""

    def is_graded(self, today: date) -> bool:
        """Whether it was graded today, or tomorrow as after a flight west.

        Any later date is put down to a wrong clock.
        """
        return today <= self.graded_on <= today + DAY

    def is_due(self, today: date) -> bool:
        return not (self.is_graded(today) or self.graded_on < today < self.due_on)

    def fading(self, today: date) -> float:
        """How far the memory has faded. The chance of recall falls as this grows."""
        return (today - self.graded_on).days / self.stability


def traps_up_to(skill: Skill, level: int) -> list[str]:
    return list(dict.fromkeys(trap for each in LEVELS[:level] for trap in skill.traps[each]))


def traps_tested(skill: Skill, question: Question) -> list[str]:
    known = traps_up_to(skill, LEVELS[-1])
    return [trap for trap in question.traps or (PLAIN,) if trap in known]
