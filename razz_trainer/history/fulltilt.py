"""Full Tilt Poker's hand histories."""

import re
from collections.abc import Sequence

from razz_trainer.history.details import VENUES, Source
from razz_trainer.history.record import Record
from razz_trainer.history.room_hand import Verb
from razz_trainer.history.room_text import (
    AMOUNT,
    CARDS,
    CLOCK,
    DATE,
    LONGEST_LINE,
    LOOSE_CLOCK,
    SUM,
    Dialect,
    Header,
    is_razz,
    read_room_hand,
)

HEADER = r"Full ?Tilt ?Poker +Game *#"

_ALL_IN = r"(?P<all_in>,? and is all in)?"
_POT = r"(?:the )?(?:(?:low|main|side) )*pot(?: #\d+)?"
_DIALECT = Dialect(
    VENUES[Source.FULL_TILT],
    seat=rf"(?P<name>.+) \({AMOUNT}\)(?:, .*)?",
    verbs={
        Verb.ANTE: rf" antes {AMOUNT}{_ALL_IN}",
        Verb.BRING_IN: rf" brings in for {AMOUNT}{_ALL_IN}",
        Verb.FOLD: r" folds",
        Verb.CHECK: r" checks",
        Verb.CALL: rf" calls {AMOUNT}{_ALL_IN}",
        Verb.WAGER: rf" (?:bets|raises to|completes it to) {AMOUNT}{_ALL_IN}",
        Verb.SHOW: rf" shows {CARDS}.*",
        Verb.MUCK: r" mucks",
        Verb.COLLECT: rf" (?:wins|ties for) {_POT} \({AMOUNT}\).*",
    },
    returned=rf"Uncalled bet of {AMOUNT} returned to (?P<name>.+)",
    sorts_down_cards=True,
)
_LIMITS = re.compile(rf"({SUM})/({SUM})(?: Ante {SUM})?", re.IGNORECASE)
_LONG_DATE = r"\w+, (?P<month>[A-Z]+) (?P<day>\d\d?), (?P<year>\d{4})"
_TIMES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (f"{CLOCK} - {DATE}", f"{LOOSE_CLOCK} - {_LONG_DATE}")
]


def read(lines: Sequence[str]) -> tuple[Record, int] | None:
    """The record and the number of its lines, or None for another game."""
    first = " ".join(lines[0][:LONGEST_LINE].replace("–", "-").split())
    # A table or a tournament may have any name. The game and its limits follow, in either order.
    place, *fields = re.split(r" - \d+:\d\d", first)[0].rsplit(" - ", 2)
    if not is_razz(" ".join(fields), lines):
        return None
    limits = next(filter(None, map(_LIMITS.fullmatch, fields)), None)
    tournament = bool(re.search(r"\(\d+\), (?:Table|Match)", place, re.IGNORECASE))
    time = _TIMES[0].search(first) or _TIMES[1].search(first)
    header = Header((limits[1], limits[2]) if limits else None, time, tournament)
    return read_room_hand(lines, header, _DIALECT)
