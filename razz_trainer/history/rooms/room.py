"""What a room's file in `formats` gives to the registry."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from razz_trainer.history.rooms.hand import RoomHand


@dataclass(frozen=True, slots=True)
class Room:
    key: str  # it is stored
    name: str
    venue: str  # in PHH
    header: str  # a pattern for the start of a hand's first line
    # From a hand's lines and the last preface before them. None is a hand of another game.
    read: Callable[[Sequence[str], str], RoomHand | None]
    preface: str = ""  # a pattern for the start of a line that holds for the hands after it
    glued: str = ""  # a pattern for a first line, or a preface, that starts in mid-line
