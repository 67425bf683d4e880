"""What every screen shares."""

from random import Random
from typing import Any

from PySide6.QtCore import QObject, Signal

from razz_trainer.store.profile import Profile
from razz_trainer.store.settings import Settings

_PACE_FACTORS = {"none": 0.0, "fast": 0.5, "normal": 1.0, "slow": 1.7}


class Context(QObject):
    settings_changed = Signal()

    def __init__(self, profile: Profile, rng: Random) -> None:
        super().__init__()
        self.profile = profile
        self.rng = rng

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def pace(self) -> float:
        return _PACE_FACTORS[self.settings.pace]

    def change(self, **changes: Any) -> None:
        self.profile.change_settings(**changes)
        self.settings_changed.emit()
