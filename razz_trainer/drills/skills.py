"""Every drill, by the key that is stored and typed."""

from razz_trainer.drills.bring_in import BringIn
from razz_trainer.drills.first_actor import FirstActor
from razz_trainer.drills.skill import LEVELS, Skill
from razz_trainer.drills.winning_low import WinningLow

__all__ = ["LEVELS", "SKILLS", "Skill"]

SKILLS: dict[str, Skill] = {skill.key: skill for skill in (BringIn(), FirstActor(), WinningLow())}
