"""Cut a text into single hands, and tell the format of each from its content."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from razz_trainer.history.faults import HistoryFault
from razz_trainer.history.formats import phh
from razz_trainer.history.formats.registry import ROOMS, UNREAD_ROOMS
from razz_trainer.history.rooms.room import Room

LONGEST_HAND = 1_000_000  # characters


@dataclass(frozen=True, slots=True)
class Unread:
    """A kind of text that is recognised but not supported, such as another room's hands."""

    fault: HistoryFault
    room: str = ""


_SUMMARIES = (
    r"PokerStars Tournament #|Full Tilt Poker Tournament Summary|Winamax Poker - Tournament summary"
)
_STARTS: tuple[tuple[str, Room | Unread], ...] = (
    *((room.header, room) for room in ROOMS),
    (_SUMMARIES, Unread(HistoryFault.TOURNAMENT_SUMMARY)),
    (r"(?:\w+ ){0,2}PokerStars[^:\"]{1,30}\d{9,} ?:", Unread(HistoryFault.OTHER_LANGUAGE)),
    *((start, Unread(HistoryFault.OTHER_ROOM, name)) for name, start in UNREAD_ROOMS.items()),
)
_HEADLESS = Unread(HistoryFault.NO_HEADER)
_START = re.compile("|".join(f"({start})" for start, _kind in _STARTS), re.IGNORECASE)
_PREFACE = re.compile("|".join(room.preface for room in ROOMS if room.preface), re.IGNORECASE)
_GLUED = re.compile("|".join(f"(?={room.glued})" for room in ROOMS if room.glued), re.IGNORECASE)
_FIRST_DEAL = re.compile(r"\*\*\* *(?:3rd STREET|HOLE CARDS)", re.IGNORECASE)
_SUMMARY = re.compile(r"\*\*\* *SUMMARY", re.IGNORECASE)
_TABLE = re.compile(phh.TABLE_NAME)
_KEY = re.compile(r"""["']?([\w-]+)["']?[ \t]*=""")
_HAND_KEYS = {"variant", "actions"}
_ENTRY_STARTS = "\"'0123456789]"


@dataclass(slots=True)
class Piece:
    kind: Room | Unread | None  # None is PHH, or any other text: only parsing tells
    line: int  # of its first line, from 1
    preface: str = ""  # the last line before it that holds for all of a room's hands
    lines: list[str] = field(default_factory=list)  # without their ends
    size: int = 0
    named: bool = False  # whether it starts with the name of a PHH table
    keys: list[str] = field(default_factory=list)  # of that table

    @property
    def too_long(self) -> bool:
        return self.size > LONGEST_HAND


def pieces_of(lines: Iterable[str]) -> Iterator[Piece]:
    """Cut lines, which have their ends, into pieces. All the lines of a hand are in one piece."""
    held: Piece | None = None
    for piece in _sections(lines):
        # A single PHH hand may go on with tables of its own.
        if held and piece.named and not _HAND_KEYS.intersection(piece.keys):
            held.size += piece.size
            held.lines += [] if held.too_long else piece.lines
            continue
        if held:
            yield held
        held = piece if not piece.named and _HAND_KEYS.intersection(piece.keys) else None
        if not held:
            yield piece
    if held:
        yield held


def _numbered(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    number, last = 0, ""
    for written in lines:
        if written == "\r\n" and last.endswith("\r"):
            last = written
            continue  # line ends that were converted twice are CR CR LF
        number, last, written = number + 1, written, written.rstrip("\r\n")
        if not written.isascii():
            # Joined files leave a byte-order mark on a later line, and web pages no-break spaces.
            written = written.replace("\ufeff", "").replace("\xa0", " ")
        yield number, written


def _sections(lines: Iterable[str]) -> Iterator[Piece]:
    cutter = _Cutter()
    for number, line in _numbered(lines):
        for part in (line,) if cutter.piece.keys else _unglued(line):
            if finished := cutter.add(part, number):
                yield finished
    yield cutter.piece


def _unglued(line: str) -> list[str]:
    """The line, cut wherever a room's next hand starts within it."""
    parts = _GLUED.split(line) if "#" in line or "<" in line else [line]
    return [part for part in parts if part.strip()] if len(parts) > 1 else parts


class _Cutter:
    """Gathers lines into a piece, until one of them starts the next."""

    def __init__(self) -> None:
        self.piece = Piece(None, 1)
        self._preface = ""
        self._quote = ""  # the mark of a TOML string that is still open
        self._over = False  # whether a room's hand has come to its summary

    def add(self, written: str, number: int) -> Piece | None:
        """Gives the piece before, if this line starts a new one."""
        line, finished = written.strip(), None
        # Most lines of a large PHH file are entries of a list, which start nothing.
        is_entry = line and self.piece.keys and line[-1] in ",]" and line[0] in _ENTRY_STARTS
        if line and not (is_entry or self._quote):
            key = _KEY.match(line)
            if not key and _PREFACE.match(line):
                self._preface = line
                return None
            finished = self._look_at(line, key[1].lower() if key else "", number)
        piece = self.piece
        if piece.keys and ('"""' in line or "'''" in line):
            self._quote = _open_quote(line, self._quote)
        piece.size += len(written) + 1
        if piece.size <= LONGEST_HAND:
            piece.lines.append(written)
        else:
            self._quote = ""
        return finished

    def _look_at(self, line: str, key: str, number: int) -> Piece | None:
        finished = None
        if following := _piece_begun_by(line, key, number, self.piece, self._over):
            following.preface = self._preface
            finished, self.piece, self._over = self.piece, following, False
        if self.piece.kind is not None:
            self._over = self._over or bool(_SUMMARY.match(line))
        elif key and not self.piece.too_long:
            self.piece.keys.append(key)
        return finished


def _piece_begun_by(line: str, key: str, number: int, piece: Piece, over: bool) -> Piece | None:
    if line[0] == "[" and _TABLE.match(line):
        return Piece(None, number, named=True)
    if key:
        # Files of one hand each, joined, start with the same field again.
        again = piece.keys[:1] == [key] and "actions" in piece.keys
        if again or (key == "variant" and piece.kind is not None):
            return Piece(None, number)
    elif start := _START.match(line):
        assert start.lastindex
        _start, kind = _STARTS[start.lastindex - 1]
        # Another room's file is named once, and not at every hand.
        if isinstance(kind, Room) or kind != piece.kind:
            return Piece(kind, number)
    elif _FIRST_DEAL.match(line) and (over if isinstance(piece.kind, Room) else not piece.kind):
        return Piece(_HEADLESS, number)
    return None


def _open_quote(line: str, quote: str) -> str:
    """The mark of the TOML string that is still open after this line."""
    if not quote and line.startswith("#"):
        return ""
    for mark in re.findall("\"\"\"|'''", line):
        quote = "" if mark == quote else quote or mark
    return quote
