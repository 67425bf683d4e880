"""What the panel beside the table says about a question that is still open."""

from dataclasses import dataclass

from razz_trainer.activities.drill.words import level_line
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import LEVELS
from razz_trainer.drills.skills import ASKED
from razz_trainer.study.lessons.catalog import lesson_file
from razz_trainer.text.language import translated


@dataclass(frozen=True, slots=True)
class Briefing:
    run: str = ""  # the run's title, where it says more than the skill's
    skill: str = ""
    about: str = ""
    level: str = ""
    reminders: tuple[str, ...] = ()


def briefing_on(question: Question, run: str, *, tested: bool) -> Briefing:
    """The first level repeats the points of its lesson. A test gets no help, and no level."""
    skill = ASKED[question.skill]
    title = skill.title()
    run = "" if run.startswith(title) else run
    if tested or not skill.lesson:
        return Briefing(run, title, skill.summary())
    recap = lesson_file(skill.lesson)["recap"] if question.level == LEVELS[0] else ()
    level = level_line(question.level, skill.level_summary(question.level))
    return Briefing(run, title, skill.summary(), level, tuple(map(translated, recap)))
