"""Winamax's hand histories. What a winner collects includes their own uncalled bet."""

from collections.abc import Sequence

from razz_trainer.history.rooms.hand import RoomHand, Verb
from razz_trainer.history.rooms.room import Room
from razz_trainer.history.rooms.spelling import AMOUNT, CARDS, SUM
from razz_trainer.history.rooms.text import (
    LIMITS,
    Dialect,
    TextReader,
    first_line,
    hand_headed,
    is_razz,
    pattern,
)

_HEADER = r"Winamax +Poker +[-–] +(?!Tournament summary)"
_ALL_IN = r"(?P<all_in> and is all[ -]in)?"
_DIALECT = Dialect(
    seat=rf"(?P<name>.+) \({AMOUNT}(?:, {SUM} bounty)?\)",
    verbs={
        Verb.ANTE: rf" posts ante {AMOUNT}{_ALL_IN}",
        Verb.BRING_IN: rf" brings?[ -]in {AMOUNT}{_ALL_IN}",
        Verb.FOLD: rf" folds(?: {CARDS})?",
        Verb.CHECK: r" checks",
        Verb.CALL: rf" calls {AMOUNT}{_ALL_IN}",
        Verb.WAGER: rf" (?:bets|raises -?{SUM} to) {AMOUNT}{_ALL_IN}",
        Verb.SHOW: rf" shows {CARDS}.*",
        Verb.COLLECT: rf" collected {AMOUNT} from (?:main |side )?pot(?: \d+)?",
    },
    sums_up_everyone=False,
)


def _read(lines: Sequence[str], _preface: str) -> RoomHand | None:
    # A tournament may have any name, and the hand's number and game follow it.
    first = first_line(lines)
    game = first[max(first.lower().rfind("handid"), 0) :]
    if not is_razz(game, lines):
        return None
    limits = pattern(rf"\((?:{SUM} ?/ ?)?{LIMITS}\)").search(game)
    tournament = bool(pattern(r"Winamax Poker - Tournament").match(first))
    hand = hand_headed(
        lines, limits, game[limits.end() :] if limits else "", tournament, "HandId: #"
    )
    return TextReader(hand, _DIALECT).read(lines)


ROOM = Room("winamax", "Winamax", "Winamax", _HEADER, _read, glued=rf"(?<!: ){_HEADER}.*HandId: #")
