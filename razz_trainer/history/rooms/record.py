"""Make the common record of a room's hand."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import takewhile

from razz_trainer.history import details
from razz_trainer.history.faults import HistoryFault, RecordError
from razz_trainer.history.houses import houses_for
from razz_trainer.history.plain_text import plain_text
from razz_trainer.history.record import Record, unequal_antes
from razz_trainer.history.replay import likeliest
from razz_trainer.history.rooms.checks import by_player, checked
from razz_trainer.history.rooms.hand import RoomHand, Verb
from razz_trainer.history.rooms.steps import RoomSteps
from razz_trainer.rules.cards import write_cards
from razz_trainer.rules.house import ONLINE
from razz_trainer.rules.money import decimals_of, to_chips
from razz_trainer.rules.stakes import SetupError, Stakes, Street

_CALLS = (Verb.BRING_IN, Verb.CALL, Verb.CALL_TO)
_BETTING = (*_CALLS, Verb.WAGER)


def record_from(room: RoomHand, venue: str) -> Record:
    # The seat list does not tell who plays. The deal does.
    dealt = {entry.name for entry in room.all(Verb.DEAL)}
    players = sorted(dealt, key=room.seats.__getitem__)
    if not players:
        raise RecordError(HistoryFault.STOPS_IN_DEAL)
    stacks = [room.seats[name][1] for name in players]
    extras = {"venue": venue, **room.extras}
    limits = room.limits or _limits_from_bets(room)
    if limits is None:
        extras[details.LIMITS_UNKNOWN] = True
        small = 2 * max([Decimal(1), *(entry.amount for entry in room.all(*_BETTING))])
        limits = small, 2 * small
    paid = [entry.amount for entry in room.all(Verb.ANTE, *_BETTING, Verb.COLLECT)]
    won = [outcome.amount for outcome in room.outcomes.values()]
    decimals = decimals_of([*stacks, *paid, *won, *limits])

    def chips(amounts: Sequence[Decimal]) -> tuple[int, ...]:
        return tuple([to_chips(amount, decimals) for amount in amounts])

    steps = RoomSteps(room, players, decimals, limits[0])
    antes, bring_in = chips(by_player(room, Verb.ANTE, players)), _bring_in(room, limits[0])
    if bring_in is None or bring_in[1]:
        extras[details.BRING_IN_UNKNOWN] = True
    try:
        least = to_chips(bring_in[0], decimals) if bring_in else 1
        small_bet, big_bet = chips(limits)
        stakes = Stakes(max(antes), least, small_bet, big_bet, decimals)
    except SetupError as error:
        raise RecordError(HistoryFault.BAD_SETUP, reason=error) from error
    played, lines = zip(*steps.steps, strict=True)
    record = Record(
        stakes,
        chips(stacks),
        played,
        tuple(map(plain_text, players)),
        id=plain_text(room.number) or None,
        extras=extras | _extras(room, players, steps),
        written=tuple(line.text for line in lines),
        antes=(owed := unequal_antes(antes, chips(stacks))),
        dead_antes=bool(owed),
    )
    errors = []
    for reading in _readings(record):
        for house in houses_for(reading):
            try:
                return checked(replace(reading, dead_antes=house.dead_antes), house, room, steps)
            except RecordError as error:
                if error.step is not None:
                    error.line = lines[error.step].place
                error.record = record
                errors.append(error)
    raise likeliest(errors)


def _readings(record: Record) -> Iterator[Record]:
    """A room's record stands where it has rules of its own for a short wager."""
    yield record
    yield replace(record, extras={**record.extras, details.ANY_RAISE: True})


def _limits_from_bets(room: RoomHand) -> tuple[Decimal, Decimal] | None:
    """From each street's first whole wager. One limit that no bet shows is taken from the other."""
    bets: dict[bool, Decimal] = {}
    is_big, whole, short = False, Decimal(0), False
    for entry in room.all(Verb.STREET, Verb.WAGER):
        if entry.verb is Verb.STREET:
            is_big, whole, short = entry.amount > Street.FOURTH, Decimal(0), False
            continue
        if not (entry.all_in or short):
            bets.setdefault(is_big, entry.amount - whole)
        whole, short = entry.amount, entry.all_in
    if not bets:
        return None
    small = bets.get(False) or bets.get(True, Decimal(0)) / 2
    return small, bets.get(True, 2 * small)


def _bring_in(room: RoomHand, small_bet: Decimal) -> tuple[Decimal, bool] | None:
    """The least that fits, and whether it was an all-in, and so may have been short."""
    opening = room.all(Verb.STREET, *_BETTING)[1:]
    unraised = takewhile(lambda entry: entry.verb in _CALLS, opening)
    small = takewhile(lambda entry: entry.amount < small_bet, unraised)
    # After a short bring-in, a call may still be of the full size.
    largest = max(small, key=lambda entry: entry.amount, default=None)
    if largest is None:
        return None
    ante = sum(entry.amount for entry in room.all(Verb.ANTE) if entry.name == largest.name)
    _seat, stack = room.seats[largest.name]
    return largest.amount, ante + largest.amount >= stack


def _extras(room: RoomHand, players: Sequence[str], steps: RoomSteps) -> dict[str, object]:
    extras: dict[str, object] = {
        "seats": [room.seats[name][0] for name in players],
        details.RULES: ONLINE.name,
        details.HERO: 0 if steps.hero is None else steps.hero + 1,
    }
    if steps.unordered:
        extras[details.UNORDERED] = sorted(seat + 1 for seat in steps.unordered)
    if steps.unshown:
        extras[details.UNSHOWN] = [
            write_cards(steps.unshown.get(seat, ())) for seat in range(len(players))
        ]
    return extras
