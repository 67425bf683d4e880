"""The skills of each goal, in the order that they are introduced."""

from razz_trainer.drills.core.skill import Skill
from razz_trainer.drills.skills import SKILLS

_FIRST = ("best-five", "winning-low", "bring-in", "first-actor")
_COURSES = {
    "learn": (
        *_FIRST,
        *("name-low", "open-actions", "to-call", "next-card", "order-lows", "count-pot"),
        *("show-order", "best-possible", "ahead-or-behind", "side-pots", "odd-chip", "reopening"),
        *("folded-cards", "live-outs", "pot-odds", "irregularity", "deal-a-hand", "spot-the-error"),
        *("third-street", "estimate-equity", "fifth-street", "endgame"),
    ),
    "deal": (
        *_FIRST,
        *("next-card", "name-low", "open-actions", "to-call", "count-pot", "show-order"),
        *("side-pots", "odd-chip", "deal-a-hand", "order-lows", "reopening", "irregularity"),
        "spot-the-error",
    ),
    "play": (
        *_FIRST,
        *("name-low", "open-actions", "to-call", "third-street", "best-possible"),
        *("ahead-or-behind", "folded-cards", "live-outs", "estimate-equity", "count-pot"),
        *("pot-odds", "fifth-street", "order-lows", "reopening", "endgame"),
    ),
}


def course_for(goal: str) -> list[Skill]:
    return [SKILLS[key] for key in _COURSES[goal]]
