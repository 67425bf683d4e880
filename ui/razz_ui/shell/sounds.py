"""Card and chip sounds. If they cannot be played, they are skipped without a warning."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, QUrl, qInstallMessageHandler

import razz_resources
from razz_trainer.activities.settings.app_settings import AppSettings
from razz_trainer.scene.parts import Chips, Scene

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

FOLDER = razz_resources.ROOT / "sounds"


def sounds_between(before: Scene, after: Scene) -> list[str]:
    """The sounds for a change of scene: at most one of cards and one of chips."""
    if (before.deal, len(before.seats)) != (after.deal, len(after.seats)):
        # A new deal may come with bets that nobody has just made.
        return ["deal"] if any(seat.cards for seat in after.seats) else []
    return [name for name in (_of_cards(before, after), _of_chips(before, after)) if name]


def _of_cards(before: Scene, after: Scene) -> str:
    seats = list(zip(before.seats, after.seats, strict=True))
    dealt = sum(max(0, len(new.cards) - len(old.cards)) for old, new in seats)
    dealt += bool(after.community and not before.community)
    turned = any(
        now.face and not was.face
        for old, new in seats
        for was, now in zip(old.cards, new.cards, strict=False)
    )
    if dealt or turned:
        return "deal" if dealt > 1 else "card"
    return "fold" if any(new.folded and not old.folded for old, new in seats) else ""


def _of_chips(before: Scene, after: Scene) -> str:
    seats = list(zip(before.seats, after.seats, strict=True))
    if any(_grew(old.winnings, new.winnings) for old, new in seats):
        return "pot"
    if any(_grew(old.bet, new.bet) for old, new in seats):
        return "chip"
    return "gather" if _grew(before.pot, after.pot) else ""


def _grew(old: Chips | None, new: Chips | None) -> bool:
    return new is not None and new.amount > (old.amount if old else 0)


class Sounds:
    def __init__(self, parent: QObject, settings: AppSettings) -> None:
        self._parent, self._settings = parent, settings

    def play_change(self, before: Scene, after: Scene) -> None:
        for name in sounds_between(before, after):
            self.play(name)

    def play(self, name: str) -> None:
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
