"""KingsClub's hand histories. A street's marker follows its betting, and no total pot is given."""

from collections.abc import Sequence
from decimal import Decimal

from razz_trainer.history.faults import HistoryFault, RecordError
from razz_trainer.history.rooms.hand import RoomHand, RoomLine, Verb
from razz_trainer.history.rooms.room import Room
from razz_trainer.history.rooms.spelling import AMOUNT, CARDS, SUM, read_sum
from razz_trainer.history.rooms.text import (
    LIMITS,
    Dialect,
    TextReader,
    first_line,
    hand_headed,
    is_razz,
    pattern,
)
from razz_trainer.rules.stakes import Street

_HEADER = r"#\d+: +(?:No +|Pot +)?Limit "
_ALL_IN = r"(?P<all_in>,? and is all[ -]in)?(?: \(disconnect\))?"
_DIALECT = Dialect(
    seat=rf"(?P<name>.+) \({AMOUNT}\)",
    verbs={
        Verb.ANTE: rf": posts ante {AMOUNT}{_ALL_IN}",
        Verb.BRING_IN: rf" brings[ -]in (?:low )?for {AMOUNT}{_ALL_IN}",
        Verb.FOLD: rf" folds(?: {CARDS})?(?: \(disconnect\))?",
        Verb.CHECK: r" checks(?: \(disconnect\))?",
        Verb.CALL_TO: rf" calls {AMOUNT}{_ALL_IN}",
        Verb.WAGER: rf" (?:bets|raises to) {AMOUNT}{_ALL_IN}",
        Verb.SHOW: rf" shows {CARDS}.*",
        Verb.MUCK: r" mucks(?: hand)?",
        Verb.COLLECT: rf" wins (?:(?:main |side )?pot (?:\d )?)?\({AMOUNT}\).*",
    },
)


class _Reader(TextReader):
    _next_street: RoomLine | None = None

    def take_street(self, heading: RoomLine) -> None:
        self._next_street = heading._replace(amount=heading.amount + 1)

    def take_deal(self, deal: RoomLine) -> None:
        if not self.hand.all(Verb.STREET):
            super().take_street(
                RoomLine(deal.place, deal.text, Verb.STREET, "", Decimal(Street.THIRD))
            )
        elif self._next_street:
            super().take_street(self._next_street)
        self._next_street = None
        super().take_deal(deal)

    def take_summary(self, place: int, line: str) -> bool:
        name, result = self.named(self.seat_line(line), rf" \({SUM}\) (?P<sign>[+-])?{AMOUNT}")
        if result:
            net = read_sum(result["amount"]) * (-1 if result["sign"] == "-" else 1)
            self.hand.entries.append(RoomLine(place, line, Verb.NET, name, net))
        elif rake := pattern(rf"Rake {AMOUNT}").fullmatch(line):
            self.hand.rake = read_sum(rake["amount"])
        else:
            return self.take_action(place, line)
        return True

    def check_ending(self) -> None:
        if not self.hand.all(Verb.COLLECT):
            raise RecordError(HistoryFault.NO_WINNER)


def _read(lines: Sequence[str], _preface: str) -> RoomHand | None:
    first = first_line(lines)
    # It spreads several games with Razz in their names.
    if not is_razz(first, lines) or not pattern(r": Limit Razz(?: -|$)").search(first):
        return None
    second, *others = [line.strip() for line in lines[1:] if line.strip()] or [""]
    when = "" if pattern(r"Table |Seat \d").match(second) else second
    tournament = any(pattern(r"Table 'T\d+ \[\d+\]'").match(line) for line in (second, *others[:1]))
    hand = hand_headed(lines, pattern(rf"- {LIMITS}$").search(first), when, tournament)
    hand.rake = Decimal(0)
    return _Reader(hand, _DIALECT).read(lines)


ROOM = Room("kingsclub", "KingsClub", "KingsClub", _HEADER, _read, glued=rf"(?<=\)){_HEADER}")
