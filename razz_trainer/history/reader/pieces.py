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
    """Text that we know, and do not read."""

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
    """The lines come with their ends. Every line of a hand is in one piece."""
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
    piece, quote, over, preface = Piece(None, 1), "", False, ""
    for number, whole in _numbered(lines):
        may_be_glued = not piece.keys and ("#" in whole or "<" in whole)
        parts = _GLUED.split(whole) if may_be_glued else (whole,)
        for written in [part for part in parts if part.strip()] if len(parts) > 1 else parts:
            line = written.strip()
            # Most lines of a large PHH file are entries of a list, which start nothing.
            if line and not (
                quote or (piece.keys and line[-1] in ",]" and line[0] in _ENTRY_STARTS)
            ):
                key = _KEY.match(line)
                name = key[1].lower() if key else ""
                if not key and _PREFACE.match(line):
                    preface = line
                    continue
                if following := _piece_begun_by(line, name, number, piece, over):
                    yield piece
                    piece, over = following, False
                    piece.preface = preface
                if piece.kind is not None:
                    over = over or bool(_SUMMARY.match(line))
                elif name and piece.size <= LONGEST_HAND:
                    piece.keys.append(name)
            if piece.keys and ('"""' in line or "'''" in line):
                quote = _open_quote(line, quote)
            piece.size += len(written) + 1
            if piece.size <= LONGEST_HAND:
                piece.lines.append(written)
            else:
                quote = ""
    yield piece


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
