"""What the card of a lesson or a drill shows."""

from typing import NamedTuple


class Thumb(NamedTuple):
    title: str
    emblem: str  # cards and chips, as `card_fan` reads them
    note: str = ""
    share: float = 0.0  # of its ring
    figure: str = ""  # within the ring. A full ring without one is a tick.
    is_next: bool = False
    in_run: bool = False  # the note tells what today's run asks of it
    icon: str = ""  # in place of the ring, until it is full
    ahead: bool = False  # not taught yet
