"""Make the common record of a room's hand, and hold the engine's figures against the room's."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import takewhile

from razz_trainer.history import details
from razz_trainer.history.faults import Fault, RecordError
from razz_trainer.history.record import Record
from razz_trainer.history.replay import RECORDED_HOUSES, Replay, play_steps, settle
from razz_trainer.history.room_hand import Entry, RoomHand, Verb
from razz_trainer.history.room_steps import RoomSteps
from razz_trainer.rules.cards import write_cards
from razz_trainer.rules.dealing import known_cards
from razz_trainer.rules.events import Anted, Returned
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import ONLINE, House
from razz_trainer.rules.money import decimals_of, to_amount, to_chips
from razz_trainer.rules.stakes import SetupError, Stakes
from razz_trainer.rules.steps import Play

_BETTING = (Verb.BRING_IN, Verb.CALL, Verb.WAGER)


def record_from(room: RoomHand) -> Record:
    if room.total is None:
        raise RecordError(Fault.CUT_OFF, line=room.entries[-1].place if room.entries else 0)
    # The seat list does not tell who plays. The deal does.
    dealt = {entry.name for entry in room.all(Verb.DEAL)}
    players = sorted(dealt, key=room.seats.__getitem__)
    if not players:
        raise RecordError(Fault.STOPS_IN_DEAL)
    stacks = [room.seats[name][1] for name in players]
    won = _by_player(room, Verb.COLLECT, players)
    bets = [entry.amount for entry in room.all(Verb.ANTE, *_BETTING)]
    decimals = decimals_of([*stacks, *won, *bets, room.small_bet, room.big_bet])
    steps = RoomSteps(room, players, decimals)
    stakes, bring_in_known = _stakes(room, decimals)
    played, lines = zip(*steps.steps, strict=True)
    record = Record(
        stakes,
        tuple(to_chips(stack, decimals) for stack in stacks),
        played,
        tuple(players),
        id=room.number,
        extras=room.extras | _extras(room, players, steps, bring_in_known),
        written=tuple(line.text for line in lines),
    )
    errors = []
    for house in RECORDED_HOUSES:
        try:
            return _checked(record, house, room, steps, won).record
        except RecordError as error:
            if error.step is not None:
                error.line = lines[error.step].place
            error.record = record
            errors.append(error)
    raise errors[0]


def _by_player(room: RoomHand, verb: Verb, players: Sequence[str]) -> list[Decimal]:
    sums = dict.fromkeys(players, Decimal(0))
    for entry in room.all(verb):
        if entry.name not in sums:
            raise entry.fault(Fault.NOT_DEALT_IN)
        sums[entry.name] += entry.amount
    return list(sums.values())


def _stakes(room: RoomHand, decimals: int) -> tuple[Stakes, bool]:
    """With whether the size of the bring-in is known. If not, it is the least that fits."""
    ante = max((entry.amount for entry in room.all(Verb.ANTE)), default=Decimal(0))
    opening = room.all(Verb.STREET, *_BETTING)[1:]
    unraised = takewhile(lambda entry: entry.verb in (Verb.BRING_IN, Verb.CALL), opening)
    small = takewhile(lambda entry: entry.amount < room.small_bet, unraised)
    # After a short bring-in, a call may still be of the full size.
    largest = max(small, key=lambda entry: entry.amount, default=None)
    bring_in = to_chips(largest.amount, decimals) if largest else 1
    small_bet, big_bet = (to_chips(bet, decimals) for bet in (room.small_bet, room.big_bet))
    try:
        stakes = Stakes(to_chips(ante, decimals), bring_in, small_bet, big_bet, decimals)
    except SetupError as error:
        raise RecordError(Fault.BAD_SETUP, reason=error) from error
    return stakes, largest is not None and not largest.all_in


def _extras(
    room: RoomHand, players: Sequence[str], steps: RoomSteps, bring_in_known: bool
) -> dict[str, object]:
    extras: dict[str, object] = {
        "seats": [room.seats[name][0] for name in players],
        details.RULES: ONLINE.name,
        details.HERO: 0 if steps.hero is None else steps.hero + 1,
    }
    if not bring_in_known:
        extras[details.BRING_IN_UNKNOWN] = True
    if steps.unordered:
        extras[details.UNORDERED] = sorted(seat + 1 for seat in steps.unordered)
    if steps.unshown:
        extras[details.UNSHOWN] = [
            write_cards(steps.unshown.get(seat, ())) for seat in range(len(players))
        ]
    return extras


def _checked(
    record: Record, house: House, room: RoomHand, steps: RoomSteps, won: Sequence[Decimal]
) -> Replay:
    assert room.total
    assert record.players
    hand, decimals = play_steps(record, house), record.stakes.decimals
    plays = [entry for step, entry in steps.steps if isinstance(step, Play)]
    for entry, acted in zip(plays, hand.actions, strict=True):
        _expect(entry, acted.total if entry.verb is Verb.WAGER else acted.paid, decimals)
        if entry.all_in and not acted.all_in:
            raise entry.fault()
    _check_antes_and_returns(hand, room, record.players)
    _expect(room.total, hand.pot, decimals)
    if sum(won) + room.rake != room.total.amount:
        raise room.total.fault(Fault.NOT_PAID_OUT, f"{sum(won):.{decimals}f}")
    for name, amount in zip(record.players, won, strict=True):
        if (outcome := room.outcomes.get(name)) and outcome.amount not in (0, amount):
            raise outcome.fault()
    seen = Counter(
        [*known_cards(hand), *(card for cards in steps.unshown.values() for card in cards)]
    )
    for seat, cards in steps.unshown.items():
        if any(seen[card] > 1 for card in cards):
            raise room.outcomes[record.players[seat]].fault()
    paid = zip(hand.seats, won, strict=True)
    finishing = tuple(seat.stack + to_chips(amount, decimals) for seat, amount in paid)
    try:
        return settle(replace(record, finishing_stacks=finishing), hand)
    except RecordError as error:
        raise room.all(Verb.COLLECT)[0].fault(Fault.WRONG_WINNER) from error


def _check_antes_and_returns(hand: Hand, room: RoomHand, players: Sequence[str]) -> None:
    decimals = hand.stakes.decimals
    [anted] = [event for event in hand.events if isinstance(event, Anted)]
    antes = _by_player(room, Verb.ANTE, players)
    returns = _by_player(room, Verb.RETURN, players)
    for seat, name in enumerate(players):
        if antes[seat] != to_amount(anted.paid[seat], decimals):
            raise RecordError(Fault.UNEQUAL_ANTES, line=room.all(Verb.ANTE)[0].place)
        # Old histories leave this line out.
        if returns[seat]:
            back = sum(e.amount for e in hand.events if isinstance(e, Returned) and e.seat == seat)
            line = next(entry for entry in room.all(Verb.RETURN) if entry.name == name)
            _expect(line._replace(amount=returns[seat]), back, decimals)


def _expect(entry: Entry, chips: int, decimals: int) -> None:
    if entry.amount != (amount := to_amount(chips, decimals)):
        raise entry.fault(Fault.WRONG_AMOUNT, f"{amount:f}")
