"""The Merge network's hand histories: XML with no root, one `<description>` and then the games."""

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone
from decimal import Decimal
from typing import NamedTuple
from xml.parsers import expat

from razz_trainer.history.dates import read_moment
from razz_trainer.history.details import TOURNAMENT, time_fields
from razz_trainer.history.faults import HistoryFault, RecordError
from razz_trainer.history.rooms.hand import RoomHand, RoomLine, Verb
from razz_trainer.history.rooms.room import Room
from razz_trainer.history.rooms.spelling import currency_fields, read_cards, read_sum
from razz_trainer.history.rooms.text import LIMITS, pattern
from razz_trainer.rules.cards import known
from razz_trainer.rules.stakes import Street

_RAZZ_TYPES = ("46", "47", "49")
_STREETS = {"BRING_IN": Street.THIRD} | {f"{street.name}_STREET": street for street in Street}
_VERBS = {
    **{verb.name: verb for verb in (Verb.ANTE, Verb.BRING_IN, Verb.FOLD, Verb.CHECK, Verb.CALL)},
    **dict.fromkeys(("COMPLETE", "BET", "RAISE"), Verb.WAGER),
}
_BARE_AMPERSAND = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f]")
_QUARTER_HOUR = timedelta(minutes=15)


class _Tag(NamedTuple):
    place: int
    name: str
    fields: defaultdict[str, str]

    @property
    def text(self) -> str:
        said = ("type", "cards", "player", "nickname", "amount")
        fields = (f'{name}="{self.fields[name]}"' for name in said if self.fields[name])
        return f"<{' '.join((self.name, *fields))}>"


def _tags(text: str) -> list[_Tag]:
    """The elements in order. The text starts with an element, so it can declare no entity."""
    parser, tags = expat.ParserCreate(), []

    def take(name: str, fields: dict[str, str]) -> None:
        lowered = defaultdict(str, {key.lower(): value for key, value in fields.items()})
        tags.append(_Tag(parser.CurrentLineNumber - 1, name.lower(), lowered))

    parser.StartElementHandler = take
    try:
        parser.Parse(_BARE_AMPERSAND.sub("&amp;", _NOT_XML.sub("", text.lstrip())), True)
    except expat.ExpatError as error:
        line = text.split("\n")[min(error.lineno - 1, text.count("\n"))]
        raise RecordError(HistoryFault.BAD_LINE, line.strip(), line=error.lineno - 1) from error
    return tags


def _read(lines: Sequence[str], preface: str) -> RoomHand | None:
    head = dict(
        re.findall(r'(\w+)\s*=\s*"([^"]*)"', f"{preface} {lines[0].partition('>')[0]}".lower())
    )
    is_razz = "razz" in head.get("type", "") or head.get("gametype") in _RAZZ_TYPES
    if not (head["multigametype"] in _RAZZ_TYPES if "multigametype" in head else is_razz):
        return None
    text, end, _rest = "\n".join(lines).partition("</game>")
    if not end:
        raise RecordError(HistoryFault.NO_WINNER)
    game, *tags = _tags(text + end)
    tournament = "tournament" in head.get("type", "") or game.fields["data"].endswith("|true")
    # A tournament's description keeps the stakes of its first level.
    limits = pattern(LIMITS).search(game.fields["stakes"] if tournament else head.get("stakes", ""))
    hand = RoomHand(
        game.fields["id"], limits and (read_sum(limits["small"]), read_sum(limits["big"]))
    )
    hand.length, hand.extras = text.count("\n") + 1, _when(game, tags)
    if tournament:
        hand.extras[TOURNAMENT] = True
    elif head.get("realmoney") != "false":
        hand.extras |= currency_fields(" ".join(tag.fields["balance"] for tag in tags))
    _Game(hand, tags).read()
    _mend_stacks(hand, tournament)
    return hand


def _when(game: _Tag, tags: Sequence[_Tag]) -> dict[str, object]:
    """The start is on a clock that is not named. The events' own times, in UTC, tell which."""
    start = re.sub(r"^(\d{8})(\d\d)(\d\d)(\d\d)\d*$", r"\1 \2:\3:\4", game.fields["starttime"])
    if not (moment := read_moment(start)):
        return {}
    at, zone = moment
    stamp = next(filter(None, (tag.fields["timestamp"] for tag in tags)), "")
    with suppress(ValueError, OverflowError, OSError):
        ahead = at.replace(tzinfo=UTC) - datetime.fromtimestamp(int(stamp) / 1000, UTC)
        zone = timezone(round(ahead / _QUARTER_HOUR) * _QUARTER_HOUR).tzname(None)
    return time_fields(at, zone)


class _Game:
    def __init__(self, hand: RoomHand, tags: Sequence[_Tag]) -> None:
        self._hand, self._tags = hand, tags
        self._names: dict[str, str] = {}
        self._street = 0
        self._bets: dict[str, Decimal] = defaultdict(Decimal)  # on this street

    def read(self) -> None:
        rounds: list[list[_Tag]] = [[]]
        for tag in self._tags:
            if tag.name == "round":
                rounds.append([])
            rounds[-1].append(tag)
        for tag in rounds[0]:
            if tag.name == "player":
                name = self._names[tag.fields["seat"]] = tag.fields["nickname"]
                seat = int(read_sum(tag.fields["seat"])) + 1
                self._hand.seat(name, seat, read_sum(tag.fields["balance"]), tag.text)
        if not self._names:
            raise RecordError(HistoryFault.NO_SEATS)
        for heading, *tags in rounds[1:]:
            self._take_round(heading, tags)
        if not self._hand.all(Verb.COLLECT):
            raise RecordError(HistoryFault.NO_WINNER)
        self._drop_false_folds()

    def _take_round(self, heading: _Tag, tags: Sequence[_Tag]) -> None:
        """A round lists its events before the cards that were dealt ahead of them."""
        street = _STREETS.get(heading.fields["id"].upper(), 0)
        kinds = [(tag.fields["type"].upper(), tag) for tag in tags]
        if street > self._street:
            self._street = street
            self._bets.clear()
            self._deal(heading, kinds)
        for kind, tag in kinds:
            if kind == "GAME_CANCELLED":
                raise RecordError(HistoryFault.CANCELLED, line=tag.place)
            if tag.name == "event" and (kind in _VERBS or kind == "ALL_IN"):
                self._act(self._entry(tag, _VERBS.get(kind, Verb.CALL)), kind == "ALL_IN")
        for kind, tag in kinds:
            if kind == "SHOWN":
                self._hand.entries.append(self._entry(tag, Verb.SHOW))
            elif kind in ("MUCK", "MUCKED"):
                self._hand.entries.append(muck := self._entry(tag, Verb.MUCK))
                if muck.cards:
                    self._hand.outcomes[muck.name] = muck
        self._hand.entries += [self._entry(t, Verb.COLLECT) for t in tags if t.name == "winner"]

    def _deal(self, heading: _Tag, kinds: Sequence[tuple[str, _Tag]]) -> None:
        held = [self._entry(t, Verb.DEAL) for k, t in kinds if k in ("HOLE", "DRAW_DRAWN_CARDS")]
        # The user's cards are repeated after a fold, and may also be given face down.
        held.sort(key=lambda deal: len(known(deal.cards)))
        deals = {deal.name: deal for deal in held if len(deal.cards) == self._street}
        shared = [read_cards(tag.fields["cards"]) for kind, tag in kinds if kind == "COMMUNITY"]
        text, street = f'<round id="{heading.fields["id"]}">', Decimal(self._street)
        community = shared[0] if shared else ()
        self._hand.entries.append(RoomLine(heading.place, text, Verb.STREET, "", street, community))
        self._hand.entries += deals.values()

    def _act(self, entry: RoomLine, all_in: bool) -> None:
        bet, level = self._bets[entry.name], max(self._bets.values())
        if all_in:
            entry = entry._replace(all_in=True)
            if not self._street:
                entry = entry._replace(verb=Verb.ANTE)
            elif bet + entry.amount > level:
                entry = entry._replace(verb=Verb.WAGER, amount=bet + entry.amount)
        if entry.verb is not Verb.ANTE:
            self._bets[entry.name] = entry.amount + (entry.verb is not Verb.WAGER) * bet
        self._hand.entries.append(entry)

    def _drop_false_folds(self) -> None:
        """A player who is all-in on the ante may be written as folding, and yet play on."""
        entries = self._hand.entries
        acted = {e.name for e in self._hand.all(Verb.BRING_IN, Verb.CHECK, Verb.CALL, Verb.WAGER)}
        last = {e.name: n for n, e in enumerate(entries) if e.verb in (Verb.DEAL, Verb.COLLECT)}
        self._hand.entries = [
            entry
            for n, entry in enumerate(entries)
            if entry.verb is not Verb.FOLD or entry.name in acted or last.get(entry.name, 0) < n
        ]

    def _entry(self, tag: _Tag, verb: Verb) -> RoomLine:
        try:
            if tag.fields["player"] not in self._names:
                raise RecordError(HistoryFault.NOT_DEALT_IN, tag.text)
            amount, cards = read_sum(tag.fields["amount"] or "0"), read_cards(tag.fields["cards"])
        except RecordError as error:
            error.line = tag.place
            raise
        return RoomLine(tag.place, tag.text, verb, self._names[tag.fields["player"]], amount, cards)


def _mend_stacks(hand: RoomHand, tournament: bool) -> None:
    """A balance may be given after the ante, above all in a tournament."""
    antes = {entry.name: entry.amount for entry in hand.all(Verb.ANTE)}
    for name, (seat, balance) in hand.seats.items():
        spent, bet = Decimal(0), Decimal(0)
        for entry in hand.entries:
            if entry.verb is Verb.STREET:
                spent, bet = spent + bet, Decimal(0)
            elif entry.name == name and entry.verb in (Verb.BRING_IN, Verb.CALL, Verb.WAGER):
                bet = entry.amount + (entry.verb is not Verb.WAGER) * bet
        ante = antes.get(name, Decimal(0))
        if ante + spent + bet > balance and (tournament or not balance):
            hand.seats[name] = seat, balance + ante


ROOM = Room(
    "merge",
    "Merge",
    "Merge",
    r'<game\s[^>]*\bid="',
    _read,
    preface=r"<description\s",
    glued=r'(?:(?<=>)|(?<=>\s))<(?:description\s+type|game\s+id)="',
)
