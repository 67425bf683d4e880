"""The lines of a room's hand history. The rooms agree on the outline, and differ in their words.

A line that means nothing to us is passed over: rooms tell of chat, time and connections anywhere.
If it was a garbled action, the engine or the room's own totals give that away.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache

from razz_trainer.history.dates import read_moment
from razz_trainer.history.details import TOURNAMENT, time_fields
from razz_trainer.history.faults import HistoryFault, RecordError
from razz_trainer.history.rooms.hand import RoomHand, RoomLine, Verb
from razz_trainer.history.rooms.spelling import (
    AMOUNT,
    CARDS,
    SUM,
    currency_fields,
    read_cards,
    read_sum,
)
from razz_trainer.rules.stakes import Street

# Only chat is longer, and the patterns would be slow on it.
LONGEST_LINE = 1000
LIMITS = rf"(?P<small>{SUM}) ?/ ?(?P<big>{SUM})(?: (?P<code>[A-Z]{{3}}))?"

_OTHER_GAME = (
    r"hold'?em|omaha|stud|draw|lowball|badugi|bad[ae]u?cey|courchevel|irish|big o|captain"
    r"|(?:2-7|deuce.to.seven) razz|razz.?(?:2-7|dugi|deucy)"
)
_STREET = rf"\*\*\* (?:([3-7])(?:rd|th) STREET|(THIRD|\w+TH|RIVER)) \*\*\*(?: {CARDS})?(?: \(.*)?"
_NAMED_STREETS = {street.name: street for street in Street} | {"RIVER": Street.SEVENTH}
_SUMMARY = r"\*\*\* SUMMARY \*\*\*"
_CANCELLED = r"Hand (?:#\d+ )?(?:has been |was )?cancell?ed\.?"
_SEAT = r"Seat (\d\d?): (.+)"
_DEALT = r"Dealt to (.*)"
_HOLDING = rf":? {CARDS}"
_TOTAL = rf"Total pot {AMOUNT} (?P<parts>Main[^|]*)?\| (?:Rake (?P<rake>{SUM})|No rake)(?: \|.*)?"
_OUTCOME = rf" (?:\(.*?\) )?(?:(?P<how>showed|mucked) {CARDS}.*|(?:mucked|collected|folded)[^\[]*)"
_PART = rf"pot(?:-\d+| #?\d+(?= ))? {AMOUNT}"
_WON = rf"(?:won|collected) \({AMOUNT}\)"
_BROKEN = r" (?:antes|posts (?:the )?ante|brings|calls|bets|raises|completes|shows \[)[^:]*"


@cache
def pattern(text: str) -> re.Pattern[str]:
    """A pattern that ignores case and spacing. It is compiled when a hand first needs it."""
    return re.compile(text.replace("[ -]", "[\\s-]").replace(" ", r"(?:\s+)"), re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Dialect:
    seat: str  # what follows the seat's number
    verbs: Mapping[Verb, str]  # what follows a player's name
    returned: str = ""
    colon: bool = False  # after the name in an action. Otherwise a colon marks chat.
    sorts_down_cards: bool = False
    sums_up_everyone: bool = True


def glued_header(header: str) -> str:
    """A pattern for a header in mid-line, as after a hand that was cut off. It skips chat."""
    return rf'(?<!: ){header}\d[\d-]*(?::| -)[^"]{{0,{LONGEST_LINE}}}\d[/.-]\d\d?[/.-]\d[^"]*$'


def first_line(lines: Sequence[str]) -> str:
    return " ".join(lines[0][:LONGEST_LINE].replace("–", "-").split())


def is_razz(game: str, lines: Sequence[str]) -> bool:
    """Only the header tells the game, since chat can name any."""
    if pattern(_OTHER_GAME).search(game):
        return False
    if pattern(r"\bRazz\b").search(game):
        return True
    if any("HOLE CARDS" in line.upper() for line in lines):
        return False
    raise RecordError(HistoryFault.BAD_HEADER, lines[0].strip())


def hand_headed(
    lines: Sequence[str],
    limits: re.Match[str] | None,
    when: str,
    tournament: bool,
    number: str = "#",
) -> RoomHand:
    """`number` is the pattern before the hand's, and `limits` has the groups of `LIMITS`."""
    numbered = pattern(rf"{number}(\d[\d-]*)(?::| -)").search(first_line(lines))
    if not (numbered and limits):
        raise RecordError(HistoryFault.BAD_HEADER, lines[0].strip())
    hand = RoomHand(numbered[1], (read_sum(limits["small"]), read_sum(limits["big"])))
    # A second clock may follow in brackets.
    if moment := read_moment(when.partition("[")[0]):
        hand.extras |= time_fields(*moment)
    hand.extras |= currency_fields(limits["big"], limits["code"] or "")
    if tournament:
        hand.extras[TOURNAMENT] = True
    return hand


def _sum_of(words: str, text: str) -> Decimal:
    return sum((read_sum(found["amount"]) for found in pattern(words).finditer(text)), Decimal(0))


class TextReader:
    """Fills in a hand from the lines under its header. A room may override the public steps."""

    def __init__(self, hand: RoomHand, dialect: Dialect) -> None:
        self.hand, self._dialect = hand, dialect
        hand.sorts_down_cards = dialect.sorts_down_cards
        self._in_summary = False
        self._names: list[str] = []  # the longest first, since one may start with another

    def read(self, lines: Sequence[str]) -> RoomHand:
        """An error's line counts from 0, at the header."""
        for place, line in enumerate(lines):
            if place and 0 < len(line := line.strip()) <= LONGEST_LINE:
                try:
                    self._take(place, line)
                except RecordError as error:
                    error.line = place
                    raise
        self.check_ending()
        return self.hand

    def check_ending(self) -> None:
        hand = self.hand
        if hand.total is None:
            raise RecordError(
                HistoryFault.CUT_OFF, line=hand.entries[-1].place if hand.entries else 0
            )
        ended = {*hand.outcomes, *(entry.name for entry in hand.all(Verb.FOLD))}
        for entry in hand.all(Verb.DEAL) if self._dialect.sums_up_everyone else ():
            if entry.name not in ended:
                raise hand.total.fault(HistoryFault.NO_OUTCOME, entry.name)

    def _take(self, place: int, line: str) -> None:
        if self._in_summary:
            if self.take_summary(place, line):
                self.hand.length = place + 1
        elif pattern(_CANCELLED).fullmatch(line):
            raise RecordError(HistoryFault.CANCELLED)
        elif pattern(_SUMMARY).fullmatch(line):
            self._in_summary = True
        elif found := pattern(_STREET).fullmatch(line):
            street = int(found[1]) if found[1] else _NAMED_STREETS.get(found[2].upper())
            if street is None:
                raise RecordError(HistoryFault.BAD_LINE, line)
            cards = read_cards(found["cards"] or "")
            self.take_street(RoomLine(place, line, Verb.STREET, "", Decimal(street), cards))
        elif not self.hand.entries and (found := pattern(_SEAT).fullmatch(line)):
            self._take_seat(int(found[1]), found[2], line)
        elif found := pattern(self._dialect.returned).fullmatch(line):
            amount = read_sum(found["amount"])
            self.hand.entries.append(RoomLine(place, line, Verb.RETURN, found["name"], amount))
        elif not self.take_action(place, line) and (found := pattern(_DEALT).fullmatch(line)):
            if not self._names:
                raise RecordError(HistoryFault.NO_SEATS)
            name, holding = self.named(found[1], _HOLDING)
            if not holding:
                raise RecordError(HistoryFault.BAD_LINE, line)
            self.take_deal(
                RoomLine(place, line, Verb.DEAL, name, cards=read_cards(holding["cards"]))
            )

    def take_street(self, heading: RoomLine) -> None:
        self.hand.entries.append(heading)

    def take_deal(self, deal: RoomLine) -> None:
        self.hand.entries.append(deal)

    def _take_seat(self, number: int, rest: str, line: str) -> None:
        if found := pattern(self._dialect.seat).fullmatch(rest):
            self.hand.seat(found["name"], number, read_sum(found["amount"]), line)
            self._names = sorted(self.hand.seats, key=len, reverse=True)

    def take_action(self, place: int, line: str) -> bool:
        speakers = [name for name in self._names if line.startswith(name)]
        for name in speakers:
            for verb, words in self._dialect.verbs.items():
                if found := pattern(words).fullmatch(line, len(name)):
                    parts = found.groupdict()
                    amount = read_sum(parts["amount"]) if parts.get("amount") else Decimal(0)
                    cards = read_cards(parts["cards"]) if parts.get("cards") else ()
                    all_in = bool(parts.get("all_in"))
                    self.hand.entries.append(
                        RoomLine(place, line, verb, name, amount, cards, all_in)
                    )
                    return True
        broken = pattern(":?" * self._dialect.colon + _BROKEN)
        if speakers and broken.fullmatch(line, len(speakers[0])):
            raise RecordError(HistoryFault.BAD_LINE, line)
        return False

    def take_summary(self, place: int, line: str) -> bool:
        """Whether the line is a part of the hand."""
        hand = self.hand
        if not hand.total and (found := pattern(_TOTAL).fullmatch(line)):
            hand.total = RoomLine(place, line, Verb.COLLECT, "", read_sum(found["amount"]))
            hand.rake, parts = read_sum(found["rake"] or "0"), _sum_of(_PART, found["parts"] or "")
            # PokerStars gives the pots after the rake, and Full Tilt before it.
            if parts and hand.total.amount not in (parts, parts + hand.rake):
                raise RecordError(HistoryFault.CONTRADICTION, line)
            return True
        if rest := self.seat_line(line):
            name, found = self.named(rest, _OUTCOME)
            if found and name not in hand.outcomes:
                verb = Verb.SHOW if (found["how"] or "").lower() == "showed" else Verb.MUCK
                won, cards = _sum_of(_WON, found[0]), read_cards(found["cards"] or "")
                hand.outcomes[name] = RoomLine(place, line, verb, name, won, cards)
        return bool(rest)

    @staticmethod
    def seat_line(line: str) -> str:
        """What follows the seat's number, if the line starts with one."""
        found = pattern(_SEAT).fullmatch(line)
        return found[2] if found else ""

    def named(self, text: str, rest: str) -> tuple[str, re.Match[str] | None]:
        for name in self._names:
            if text.startswith(name) and (found := pattern(rest).fullmatch(text, len(name))):
                return name, found
        return "", None
