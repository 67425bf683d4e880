"""PokerStars' hand histories, in English."""

import re
from collections.abc import Sequence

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

_HEADER = r"PokerStars +(?:(?:Home Game|Zoom) +)?(?:Hand|Game) *#"
_REMARK = r"(?: \([^()\d]+\))?"  # such as (disconnect)
_ALL_IN = rf"(?P<all_in> and is all[ -]in)?{_REMARK}"
_DIALECT = Dialect(
    seat=rf"(?P<name>.+) \({AMOUNT} in chips[^()]*\).*",
    verbs={
        Verb.ANTE: rf": posts the ante {AMOUNT}{_ALL_IN}",
        Verb.BRING_IN: rf": brings[ -]in (?:low )?(?:for )?{AMOUNT}{_ALL_IN}",
        Verb.FOLD: rf": folds{_REMARK}(?: {CARDS})?{_REMARK}",
        Verb.CHECK: rf": checks{_REMARK}",
        Verb.CALL: rf": calls {AMOUNT}{_ALL_IN}",
        Verb.WAGER: rf": (?:bets|raises {SUM} to|completes it to) {AMOUNT}{_ALL_IN}",
        Verb.SHOW: rf": shows {CARDS}.*",
        Verb.MUCK: r": mucks hand",
        Verb.COLLECT: rf" collected {AMOUNT} from (?:main |side )?pot(?:[ -]\d+)?",
        Verb.CASH_OUT: r" cashed out the hand for .*",
    },
    returned=rf"Uncalled bet \({AMOUNT}\) returned to (?P<name>.+)",
    colon=True,
)


def read(lines: Sequence[str], _preface: str) -> RoomHand | None:
    # A home game's club may have any name.
    first = re.sub(r"\{.*\}", "", first_line(lines))
    if not is_razz(first, lines):
        return None
    *_, limits = None, *pattern(rf"(?:\(|\s) ?{LIMITS} ?\)").finditer(first)
    when = first[limits.end() :] if limits else ""
    hand = hand_headed(lines, limits, when, "tournament #" in first.lower())
    return TextReader(hand, _DIALECT).read(lines)


ROOM = Room("pokerstars", "PokerStars", "PokerStars", _HEADER, read, glued=glued_header(_HEADER))
