"""PokerStars' hand histories, in English."""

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
    SUM,
    Dialect,
    Header,
    is_razz,
    read_room_hand,
)

HEADER = r"PokerStars +(?:(?:Home Game|Zoom) +)?(?:Hand|Game) *#"

_ALL_IN = r"(?P<all_in> and is all-in)?"
_DIALECT = Dialect(
    VENUES[Source.POKERSTARS],
    seat=rf"(?P<name>.+) \({AMOUNT} in chips[^()]*\).*",
    verbs={
        Verb.ANTE: rf": posts the ante {AMOUNT}{_ALL_IN}",
        Verb.BRING_IN: rf": brings[ -]in (?:low )?(?:for )?{AMOUNT}{_ALL_IN}",
        Verb.FOLD: r": folds(?: \[.*\])?",
        Verb.CHECK: r": checks",
        Verb.CALL: rf": calls {AMOUNT}{_ALL_IN}",
        Verb.WAGER: rf": (?:bets|raises {SUM} to|completes it to) {AMOUNT}{_ALL_IN}",
        Verb.SHOW: rf": shows {CARDS}.*",
        Verb.MUCK: r": mucks hand",
        Verb.COLLECT: rf" collected {AMOUNT} from (?:main |side )?pot(?:[ -]\d+)?",
    },
    returned=rf"Uncalled bet \({AMOUNT}\) returned to (?P<name>.+)",
    sorts_down_cards=False,
)
_LIMITS = re.compile(rf"[( ]({SUM})/({SUM})(?: [A-Z]{{3}})?\)", re.IGNORECASE)
_TIME = re.compile(rf"{DATE}(?: -)? {CLOCK}", re.IGNORECASE)


def read(lines: Sequence[str]) -> tuple[Record, int] | None:
    """The record and the number of its lines, or None for another game."""
    # A home game's club may have any name.
    first = re.sub(r"\{.*\}", "", " ".join(lines[0][:LONGEST_LINE].split()))
    if not is_razz(first, lines):
        return None
    limits = _LIMITS.findall(first)
    header = Header(
        limits[-1] if limits else None, _TIME.search(first), "tournament #" in first.lower()
    )
    return read_room_hand(lines, header, _DIALECT)
