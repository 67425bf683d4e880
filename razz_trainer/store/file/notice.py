"""What is wrong with the user's data, and what a repair saved."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

UNKNOWN = "unknown"  # in place of a table, for pages whose table cannot be told


class Trouble(Enum):
    UNWRITABLE = auto()
    NEWER = auto()
    BUSY = auto()  # another program holds the file's lock
    NOT_SAVED = auto()  # as on a full disk
    DAMAGED = auto()  # and not yet repaired
    SET_ASIDE = auto()  # damaged, kept under another name, and repaired
    EMPTIED = auto()  # missing or empty, though a daily backup shows that there was data


@dataclass(frozen=True, slots=True)
class Salvage:
    """By table."""

    saved: Mapping[str, int]
    lost: Mapping[str, int]  # at least so many rows
    doubtful: tuple[str, ...]  # a page is lost, which may have held rows

    @property
    def is_whole(self) -> bool:
        return any(self.saved.values()) and not (self.lost or self.doubtful)


@dataclass(frozen=True, slots=True)
class Notice:
    trouble: Trouble
    path: Path
    detail: str = ""
    salvage: Salvage | None = None
    stops_saving: bool = False  # of damage: nothing reaches the file until it is repaired
