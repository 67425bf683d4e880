"""Cut a text into single hands, and tell the format of each from its content."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto

from razz_trainer.history import fulltilt, phh, pokerstars
from razz_trainer.history.room_text import LONGEST_LINE

LONGEST_HAND = 1_000_000  # characters


class Format(Enum):
    PHH = auto()  # or any other text: only parsing tells
    POKERSTARS = auto()
    FULL_TILT = auto()
    OTHER_ROOM = auto()
    OTHER_LANGUAGE = auto()
    TOURNAMENT_SUMMARY = auto()
    HEADLESS = auto()  # a room's hand with no first line that we know


_OTHER_ROOMS = {
    "888poker": r"\*+ (?:888|Pacific|Cassava).*Hand History|#Game No ?: ?\d",
    "partypoker": r"\*+ Hand History for Game",
    "Winamax": r"Winamax Poker - ",
    "GGPoker": r"Poker Hand #\w+:",
    "iPoker": r"GAME #\d+:? .*(?:Hold'?em|Omaha|Stud|Razz)|<session sessioncode",
    "Ignition/Bovada": r"(?:Ignition|Bovada|Bodog)\S* Hand #",
    "Winning Poker Network": r"(?:Game )?Hand #\d+ - .+ - \d{4}/|Game started at: ",
    "Absolute Poker": r"Stage #\w+:",
    "Ongame": r"\*+ History for hand",
    "Unibet": r"Unibet Hand #",
    "CoinPoker": r"CoinPoker Hand #",
    "PokerBros": r"PokerBros Hand #",
    "Betfair": r"\*+ Betfair Poker",
}
_STARTS = (
    (pokerstars.HEADER, Format.POKERSTARS, ""),
    (fulltilt.HEADER, Format.FULL_TILT, ""),
    (r"PokerStars Tournament #|Full Tilt Poker Tournament Summary", Format.TOURNAMENT_SUMMARY, ""),
    (r"(?:\w+ ){0,2}PokerStars[^:\"]{1,30}\d{9,} ?:", Format.OTHER_LANGUAGE, ""),
    *((start, Format.OTHER_ROOM, room) for room, start in _OTHER_ROOMS.items()),
)
_START = re.compile("|".join(f"({start})" for start, _format, _room in _STARTS), re.IGNORECASE)
# After a hand that was cut off, or a file with no last line end. In chat a quote would follow.
_GLUED_HEADER = re.compile(
    rf'(?<!: )(?:{pokerstars.HEADER}|{fulltilt.HEADER})\d+:[^"]*\d/\d\d/\d[^"]*$', re.IGNORECASE
)
_FIRST_DEAL = re.compile(r"\*\*\* *(?:3rd STREET|HOLE CARDS)", re.IGNORECASE)
_SUMMARY = re.compile(r"\*\*\* *SUMMARY", re.IGNORECASE)
_TABLE = re.compile(phh.TABLE_NAME)
_KEY = re.compile(r"""["']?([\w-]+)["']?[ \t]*=""")
_HAND_KEYS = {"variant", "actions"}
_ENTRY_STARTS = "\"'0123456789]"
_OURS = (Format.POKERSTARS, Format.FULL_TILT)


@dataclass(slots=True)
class Piece:
    format: Format
    line: int  # of its first line, from 1
    room: str = ""  # the name of another room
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


def _sections(lines: Iterable[str]) -> Iterator[Piece]:
    piece, quote, over = Piece(Format.PHH, 1), "", False
    number, last = 0, ""
    for written in lines:
        if written == "\r\n" and last.endswith("\r"):
            last = written
            continue  # line ends that were converted twice are CR CR LF
        number, last, written = number + 1, written, written.rstrip("\r\n")
        if not written.isascii():
            # Joined files leave a byte-order mark on a later line, and web pages no-break spaces.
            written = written.replace("\ufeff", "").replace("\xa0", " ")
        if piece.format in _OURS and (glued := _GLUED_HEADER.search(written, 1, LONGEST_LINE)):
            piece.lines.append(written[: glued.start()])
            written = written[glued.start() :]
        line = written.strip()
        # Most lines of a large PHH file are entries of a list, which start nothing.
        if (
            line
            and not quote
            and not (piece.keys and line[-1] in ",]" and line[0] in _ENTRY_STARTS)
        ):
            key = _KEY.match(line)
            name = key[1].lower() if key else ""
            if following := _piece_begun_by(line, name, number, piece, over):
                yield piece
                piece, over = following, False
            if piece.format is not Format.PHH:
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
        return Piece(Format.PHH, number, named=True)
    if key:
        # Files of one hand each, joined, start with the same field again.
        again = piece.keys[:1] == [key] and "actions" in piece.keys
        if again or (key == "variant" and piece.format is not Format.PHH):
            return Piece(Format.PHH, number)
    elif start := _START.match(line):
        assert start.lastindex
        _start, kind, room = _STARTS[start.lastindex - 1]
        # Another room's file is named once, and not at every hand.
        if kind in _OURS or kind is not piece.format:
            return Piece(kind, number, room)
    elif _FIRST_DEAL.match(line) and (
        over if piece.format in _OURS else piece.format is Format.PHH
    ):
        return Piece(Format.HEADLESS, number)
    return None


def _open_quote(line: str, quote: str) -> str:
    """The mark of the TOML string that is still open after this line."""
    if not quote and line.startswith("#"):
        return ""
    for mark in re.findall("\"\"\"|'''", line):
        quote = "" if mark == quote else quote or mark
    return quote
