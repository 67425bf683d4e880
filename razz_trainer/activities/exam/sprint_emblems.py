"""The cards that picture each sprint."""

from razz_trainer.drills.skills import SKILLS
from razz_trainer.study.course.exam import MIXED

_MIXED_EMBLEM = "Kh 7s4d Ac"


def sprint_emblem(kind: str) -> str:
    return _MIXED_EMBLEM if kind == MIXED else SKILLS[kind].emblem
