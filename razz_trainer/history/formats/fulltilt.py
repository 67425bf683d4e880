"""Full Tilt Poker's hand histories. From May 2016 it wrote PokerStars' text under its own name."""

import re
from collections.abc import Sequence

from razz_trainer.history.formats import pokerstars
from razz_trainer.history.rooms.hand import RoomHand, Verb
from razz_trainer.history.rooms.room import Room
from razz_trainer.history.rooms.spelling import AMOUNT, CARDS, SUM
from razz_trainer.history.rooms.text import (
    LIMITS,
    Dialect,
    TextReader,
    first_line,
    glued_header,
    hand_headed,
    is_razz,
    pattern,
)

_LATE_HEADER = r"Full ?Tilt +(?:(?:Home Game|Zoom) +)?(?:Hand|Game) *#"
_HEADER = rf"(?:Full ?Tilt ?Poker +Game *#|{_LATE_HEADER})"
_ALL_IN = r"(?P<all_in>,? and is all[ -]in)?"
_POT = r"(?:the )?(?:(?:low|main|side) )*pot(?: #\d+)?"
_DIALECT = Dialect(
    seat=rf"(?P<name>.+) \({AMOUNT}\)(?:, .*)?",
    verbs={
        Verb.ANTE: rf" antes {AMOUNT}{_ALL_IN}",
        Verb.BRING_IN: rf" brings in for {AMOUNT}{_ALL_IN}",
        Verb.FOLD: rf" folds(?: {CARDS})?(?: \([^()]+\))?",
        Verb.CHECK: r" checks(?: \([^()]+\))?",
        Verb.CALL: rf" calls {AMOUNT}{_ALL_IN}",
        Verb.WAGER: rf" (?:bets|raises to|completes it to) {AMOUNT}{_ALL_IN}",
        Verb.SHOW: rf" shows {CARDS}.*",
        Verb.MUCK: r" mucks",
        Verb.COLLECT: rf" (?:wins|ties for) {_POT} \({AMOUNT}\).*",
    },
    returned=rf"Uncalled bet of {AMOUNT} returned to (?P<name>.+)",
    sorts_down_cards=True,
)


def read(lines: Sequence[str], preface: str) -> RoomHand | None:
    first = first_line(lines)
    if re.match(_LATE_HEADER, first, re.IGNORECASE):
        return pokerstars.read(lines, preface)
    # A table or a tournament may have any name. The game and its limits follow, in either
    # order, and then the time and the date.
    fields = first.split(" - ")
    stakes = [pattern(rf"{LIMITS}(?: Ante {SUM})?").fullmatch(field) for field in fields]
    games = [
        n
        for n, field in enumerate(fields)
        if n and pattern(r"Limit\b|\bRazz\b|^[NPF]L ").search(field)
    ]
    end = max([0, *games, *(n for n, found in enumerate(stakes) if found)]) + 1
    start = max(end - 2, 1)
    if not is_razz(" ".join(fields[start:end]), lines):
        return None
    limits = next(filter(None, stakes[start:end]), None)
    tournament = pattern(r"\(\d+\), (?:Table|Match)").search(" - ".join(fields[:start]))
    hand = hand_headed(lines, limits, " - ".join(fields[end:]), bool(tournament))
    return TextReader(hand, _DIALECT).read(lines)


ROOM = Room("fulltilt", "Full Tilt", "Full Tilt Poker", _HEADER, read, glued=glued_header(_HEADER))
