"""Every hand in a text of any format that we read, each checked by the engine."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from razz_trainer.history.details import checked_time
from razz_trainer.history.faults import HistoryFault, RecordError
from razz_trainer.history.formats import phh
from razz_trainer.history.reader.files import BAD_BYTES
from razz_trainer.history.reader.pieces import LONGEST_HAND, Piece, Unread, pieces_of
from razz_trainer.history.record import Record
from razz_trainer.history.replay import Replay, replay
from razz_trainer.history.rooms.record import record_from
from razz_trainer.history.rooms.room import Room
from razz_trainer.rules.house import House

_PHH_FIELD = re.compile(r"""\b(?:variant|actions|antes)["']?\s*=""", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class FoundHand:
    """A Razz hand, a fault, or with neither a hand of another game."""

    line: int  # where the hand starts, or where its fault is; from 1
    name: str | None = None  # of its table, in a PHH file of many hands
    result: Replay | None = None
    error: RecordError | None = None
    text: str = ""  # the hand as it was written
    is_phh: bool = False  # whether `text` is PHH, with this hand and no other


def read_hands(lines: Iterable[str], house: House | None = None) -> Iterator[FoundHand]:
    """Each hand in these lines, which have their ends. Raises `RecordError` if there is none."""
    any_found = binary = False
    for piece in pieces_of(lines):
        binary = binary or any("\0" in line for line in piece.lines[:1])
        for found in _read_piece(piece, house):
            any_found = True
            yield found
    if not any_found:
        raise RecordError(HistoryFault.NOT_TEXT if binary else HistoryFault.NO_HANDS)


def _read_piece(piece: Piece, house: House | None) -> Iterator[FoundHand]:
    if isinstance(piece.kind, Unread):
        yield FoundHand(piece.line, error=RecordError(piece.kind.fault, detail=piece.kind.room))
        return
    text = "\n".join(piece.lines)
    if not (piece.kind or (piece.named and piece.keys) or _PHH_FIELD.search(text)):
        return  # a title
    if piece.too_long:
        yield FoundHand(
            piece.line, error=RecordError(HistoryFault.HAND_TOO_LONG, limit=LONGEST_HAND)
        )
    elif piece.kind:
        yield _read_room(piece.kind, piece, house)
    else:
        yield from _read_phh(text, piece.line, house)


def _read_room(room: Room, piece: Piece, house: House | None) -> FoundHand:
    preface = piece.preface if room.preface else ""
    try:
        if (hand := room.read(piece.lines, preface)) is None:
            return FoundHand(piece.line)
        text = "\n".join([preface] * bool(preface) + piece.lines[: hand.length])
        return FoundHand(
            piece.line, result=_checked(record_from(hand, room.venue), house), text=text
        )
    except RecordError as error:
        return FoundHand(piece.line + error.line, error=error)


def _read_phh(text: str, line: int, house: House | None) -> Iterator[FoundHand]:
    try:
        tables = phh.all_tables(text, line)
    except RecordError as error:
        yield FoundHand(line + error.line, error=error)
        return
    for name, table in tables:
        if not phh.is_razz(table):
            yield FoundHand(line, name)
            continue
        try:
            result = _checked(phh.read_record(table), house)
        except RecordError as error:
            yield FoundHand(line + _line_of(error, text), name, error=error)
        else:
            yield FoundHand(line, name, result, text=text.strip(), is_phh=len(tables) == 1)


def _checked(record: Record, house: House | None) -> Replay:
    if any(BAD_BYTES in name for name in record.players or ()):
        raise RecordError(HistoryFault.MIXED_ENCODING, "players")
    checked_time(record)
    return replay(record, house)


def _line_of(error: RecordError, text: str) -> int:
    """The line of the action or the field at fault, from 0."""
    if error.record is None or error.step is None:
        return text.count("\n", 0, max(text.find(error.where.partition(" =")[0]), 0))
    return text.count("\n", 0, _place_of_step(error.record, error.step, text))


def _place_of_step(record: Record, step: int, text: str) -> int:
    """One action may be written many times, so each is looked for after the last."""
    place = max(text.lower().find("actions"), 0)
    for action in record.written[: step + 1]:
        place = max(text.find(action, place + 1), place)
    return place
