"""What every screen shares."""

from datetime import datetime
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from razz_trainer.store.profile import Profile
from razz_trainer.store.settings import Settings

if TYPE_CHECKING:
    from razz_trainer.drills.core.answer import Answer
    from razz_ui.shell.sounds import Sounds

_PACE_FACTORS = {"none": 0.0, "fast": 0.5, "normal": 1.0, "slow": 1.7}


class Context(QObject):
    settings_changed = Signal()
    # One screen asks for another through these, and the window answers.
    screen_requested = Signal(str)
    lesson_requested = Signal(str)
    drill_requested = Signal(str, object)  # the skill, and one of its traps or None
    odds_requested = Signal(object)  # a Spot
    # Other screens would give an exam's answers away.
    exam_running = Signal(bool)
    # After a restore or a reset, nothing on screen can be trusted.
    data_replaced = Signal(str, str)  # with a heading, and what to tell the user

    def __init__(self, profile: Profile, rng: Random) -> None:
        super().__init__()
        self.profile = profile
        self.rng = rng
        self.leaving = False  # whether the user has agreed to close with work unsaved

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def pace(self) -> float:
        return _PACE_FACTORS[self.settings.pace]

    @cached_property
    def sounds(self) -> "Sounds":
        from razz_ui.shell.sounds import Sounds

        return Sounds(self)

    def change(self, **changes: Any) -> None:
        self.profile.change_settings(**changes)
        self.settings_changed.emit()

    def keep_answer(self, answer: "Answer") -> None:
        # Imported here to keep the drills and the scheduler out of the start-up.
        from razz_trainer.activities.drill.grading import keep_answer

        keep_answer(self.profile, answer, datetime.now())
