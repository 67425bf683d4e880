"""Card and chip sounds. If they cannot be played, they are skipped without a warning."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, QUrl, qInstallMessageHandler

import razz_resources
from razz_trainer.activities.settings.app_settings import AppSettings

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

FOLDER = razz_resources.ROOT / "sounds"


class Sounds:
    def __init__(self, parent: QObject, settings: AppSettings) -> None:
        self._parent, self._settings = parent, settings

    def play(self, *names: str) -> None:
        for name in names:
            if self._settings.current.sound and self.effects:
                self.effects[name].play()

    @cached_property
    def effects(self) -> dict[str, "QSoundEffect"]:
        """The sounds by name, loaded on first use. Empty without audio or its libraries."""
        # A device that is unplugged later is reported under this category.
        QLoggingCategory.setFilterRules("qt.multimedia*=false")
        with _hushed():
            try:
                from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
            except ImportError:
                return {}
            if not QMediaDevices.audioOutputs():
                return {}
            effects = {file.stem: QSoundEffect(self._parent) for file in FOLDER.glob("*.wav")}
            for name, effect in effects.items():
                effect.setSource(QUrl.fromLocalFile(FOLDER / f"{name}.wav"))
            return effects


@contextmanager
def _hushed() -> Iterator[None]:
    """Silence Qt, whose warning of a missing sound server has no category to turn off."""
    handler = qInstallMessageHandler(lambda kind, place, message: None)
    try:
        yield
    finally:
        qInstallMessageHandler(handler)
