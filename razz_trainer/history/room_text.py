"""The lines of a room's hand history. The rooms agree on the outline, and differ in their words.

A line that means nothing to us is passed over: rooms tell of chat, time and connections anywhere.
If it was a garbled action, the engine or the room's own totals give that away.
"""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal

from razz_trainer.history.details import TOURNAMENT
from razz_trainer.history.faults import Fault, RecordError
from razz_trainer.history.record import Record
from razz_trainer.history.room_hand import Entry, RoomHand, Verb
from razz_trainer.history.room_record import record_from
from razz_trainer.rules.cards import Card, parse_cards
from razz_trainer.rules.money import is_amount
from razz_trainer.rules.stakes import Street

_NUMBER = r"(?:\d{1,3}(?:,\d{3}){1,4}|\d{1,13})(?:[.,]\d\d?)?"
SUM = rf"[$€£]?{_NUMBER}(?: ?[€£]|[KM]\b)?"
AMOUNT = rf"(?P<amount>{SUM})"
_CARD = r"(?:10|[2-9TJQKA])[cdhs]"
_GROUP = rf"\[{_CARD}(?: {_CARD}){{0,6}}\]"
CARDS = rf"(?P<cards>{_GROUP}(?: {_GROUP})?)"
DATE = r"(?P<year>\d{4})[/-](?P<month>\d\d)[/-](?P<day>\d\d)"
_MINUTE = r"(?P<hour>\d\d?):(?P<minute>\d\d)"
_ZONE = r"(?![\d:])(?: \(?(?P<zone>[A-Z]{2,5})\)?)?"
CLOCK = rf"{_MINUTE}:(?P<second>\d\d){_ZONE}"
LOOSE_CLOCK = rf"{_MINUTE}(?::(?P<second>\d\d))?{_ZONE}"
# Only chat is longer, and the patterns would be slow on it.
LONGEST_LINE = 1000
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_AFTER_MONTH = ("day", "hour", "minute", "second")
_MULTIPLES = {"K": 1000, "M": 1_000_000}


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text.replace("[ -]", "[\\s-]").replace(" ", r"(?:\s+)"), re.IGNORECASE)


_OTHER_GAME = _pattern(r"hold'?em|omaha|stud|draw|lowball|badugi|courchevel|irish")
_STREET = _pattern(rf"\*\*\* (?:([3-7])(?:rd|th) STREET|RIVER) \*\*\*(?: {CARDS})?(?: \(.*)?")
_SUMMARY = _pattern(r"\*\*\* SUMMARY \*\*\*")
_CANCELLED = _pattern(r"Hand (?:#\d+ )?(?:has been |was )?cancell?ed\.?")
_SEAT = _pattern(r"Seat (\d\d?): (.+)")
_DEALT = _pattern(r"Dealt to (.*)")
_HOLDING = _pattern(rf" {CARDS}")
_TOTAL = _pattern(rf"Total pot {AMOUNT} (?P<parts>Main[^|]*)?\| Rake (?P<rake>{SUM})(?: \|.*)?")
_OUTCOME = _pattern(
    rf" (?:\(.*?\) )?(?:(?P<how>showed|mucked) {CARDS}.*|(?:mucked|collected|folded)[^\[]*)"
)
_PART = _pattern(rf"pot(?:-\d+| #?\d+(?= ))? {AMOUNT}")
_WON = _pattern(rf"(?:won|collected) \({AMOUNT}\)")
_BROKEN = _pattern(r":? (?:antes|posts the ante|brings|calls|bets|raises|completes|shows \[)[^:]*")


class Dialect:
    """A verb's pattern matches what follows a player's name."""

    def __init__(
        self,
        venue: str,
        seat: str,
        verbs: Mapping[Verb, str],
        returned: str,
        sorts_down_cards: bool,
    ) -> None:
        self.venue, self.sorts_down_cards = venue, sorts_down_cards
        self.seat, self.returned = _pattern(seat), _pattern(returned)
        self.verbs = {verb: _pattern(words) for verb, words in verbs.items()}


@dataclass(frozen=True, slots=True)
class Header:
    limits: tuple[str, str] | None
    time: re.Match[str] | None
    tournament: bool


def is_razz(game: str, lines: Sequence[str]) -> bool:
    """Only the header tells the game, since chat can name any."""
    if re.search(r"\bRazz\b", game, re.IGNORECASE):
        return True
    if _OTHER_GAME.search(game) or any("HOLE CARDS" in line.upper() for line in lines):
        return False
    raise RecordError(Fault.BAD_HEADER, lines[0].strip())


def read_room_hand(lines: Sequence[str], header: Header, dialect: Dialect) -> tuple[Record, int]:
    """An error's line counts from 0, at the header."""
    first = lines[0].strip()
    number = re.search(r"#(\d+):", first)
    if not (number and header.limits):
        raise RecordError(Fault.BAD_HEADER, first)
    small, big = header.limits
    hand = RoomHand(number[1], _amount(small), _amount(big), dialect.sorts_down_cards)
    hand.extras |= {"venue": dialect.venue, **_when(header.time)}
    if symbol := re.search("[$€£]", big):
        hand.extras["currency_symbol"] = symbol[0]
    if header.tournament:
        hand.extras[TOURNAMENT] = True
    reader = _Reader(hand, dialect)
    for place, line in enumerate(lines):
        if place and 0 < len(line := line.strip()) <= LONGEST_LINE:
            try:
                reader.take(place, line)
            except RecordError as error:
                error.line = place
                raise
    return record_from(hand), reader.length


def _when(found: re.Match[str] | None) -> dict[str, object]:
    if found:
        with suppress(ValueError):
            named = found["month"].isalpha()
            month = _MONTHS.index(found["month"][:3].lower()) + 1 if named else int(found["month"])
            day, hour, minute, second = (int(found[part] or 0) for part in _AFTER_MONTH)
            at = datetime(int(found["year"]), month, day, hour, minute, second)
            zone = {"_time_zone": found["zone"].upper()} if found["zone"] else {}
            return {"year": at.year, "month": at.month, "day": at.day, "time": at.time(), **zone}
    return {}


def _amount(text: str) -> Decimal:
    digits = re.sub(r",(?=\d{3})|[^\d.,]", "", text).replace(",", ".")
    amount = Decimal(digits) * _MULTIPLES.get(text[-1].upper(), 1)
    if not is_amount(amount):
        raise RecordError(Fault.NOT_AN_AMOUNT, text, detail=text)
    return amount


def _sum_of(pattern: re.Pattern[str], text: str) -> Decimal:
    return sum((_amount(found["amount"]) for found in pattern.finditer(text)), Decimal(0))


def _cards(found: re.Match[str]) -> tuple[Card, ...]:
    return parse_cards(re.sub(r"[\[\]]", "", found.groupdict().get("cards") or ""))


class _Reader:
    def __init__(self, hand: RoomHand, dialect: Dialect) -> None:
        self._hand, self._dialect = hand, dialect
        self._in_summary = False
        self._names: list[str] = []  # the longest first, since one may start with another
        self.length = 1

    def take(self, place: int, line: str) -> None:
        hand = self._hand
        if self._in_summary:
            self._take_summary(place, line)
        elif _CANCELLED.fullmatch(line):
            raise RecordError(Fault.CANCELLED)
        elif _SUMMARY.fullmatch(line):
            self._in_summary = True
        elif found := _STREET.fullmatch(line):
            street = Street(int(found[1] or Street.SEVENTH))
            hand.entries.append(Entry(place, line, Verb.STREET, "", Decimal(street), _cards(found)))
        elif not hand.entries and (found := _SEAT.fullmatch(line)):
            self._take_seat(int(found[1]), found[2], line)
        elif found := self._dialect.returned.fullmatch(line):
            hand.entries.append(
                Entry(place, line, Verb.RETURN, found["name"], _amount(found["amount"]))
            )
        elif not self._take_action(place, line) and (found := _DEALT.fullmatch(line)):
            name, cards = self._named(found[1], _HOLDING)
            if not cards:
                raise RecordError(Fault.BAD_LINE, line)
            hand.entries.append(Entry(place, line, Verb.DEAL, name, cards=_cards(cards)))

    def _take_seat(self, number: int, rest: str, line: str) -> None:
        if not (found := self._dialect.seat.fullmatch(rest)):
            return
        name, seats = found["name"], self._hand.seats
        if name in seats or any(number == taken for taken, _stack in seats.values()):
            raise RecordError(Fault.CONTRADICTION, line)
        seats[name] = number, _amount(found["amount"])
        self._names = sorted(seats, key=len, reverse=True)

    def _take_action(self, place: int, line: str) -> bool:
        speakers = [name for name in self._names if line.startswith(name)]
        for name in speakers:
            for verb, pattern in self._dialect.verbs.items():
                if found := pattern.fullmatch(line, len(name)):
                    parts = found.groupdict()
                    amount = _amount(parts.get("amount") or "0")
                    all_in = bool(parts.get("all_in"))
                    entry = Entry(place, line, verb, name, amount, _cards(found), all_in)
                    self._hand.entries.append(entry)
                    return True
        if speakers and _BROKEN.fullmatch(line, len(speakers[0])):
            raise RecordError(Fault.BAD_LINE, line)
        return False

    def _take_summary(self, place: int, line: str) -> None:
        hand = self._hand
        if not hand.total and (found := _TOTAL.fullmatch(line)):
            hand.total = Entry(place, line, Verb.COLLECT, "", _amount(found["amount"]))
            hand.rake, parts = _amount(found["rake"]), _sum_of(_PART, found["parts"] or "")
            # PokerStars gives the pots after the rake, and Full Tilt before it.
            if parts and hand.total.amount not in (parts, parts + hand.rake):
                raise RecordError(Fault.CONTRADICTION, line)
        elif seat := _SEAT.fullmatch(line):
            name, found = self._named(seat[2], _OUTCOME)
            if found and name not in hand.outcomes:
                verb = Verb.SHOW if (found["how"] or "").lower() == "showed" else Verb.MUCK
                hand.outcomes[name] = Entry(
                    place, line, verb, name, _sum_of(_WON, found[0]), _cards(found)
                )
        else:
            return
        self.length = place + 1

    def _named(self, text: str, rest: re.Pattern[str]) -> tuple[str, re.Match[str] | None]:
        for name in self._names:
            if text.startswith(name) and (found := rest.fullmatch(text, len(name))):
                return name, found
        return "", None
