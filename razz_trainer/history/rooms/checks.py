"""Hold the engine's figures against the room's."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from razz_trainer.history.details import TOURNAMENT
from razz_trainer.history.faults import HistoryFault, RecordError
from razz_trainer.history.record import Record
from razz_trainer.history.replay import play_steps, settle
from razz_trainer.history.rooms.hand import RoomHand, RoomLine, Verb
from razz_trainer.history.rooms.steps import RoomSteps
from razz_trainer.rules.events import Returned
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import House
from razz_trainer.rules.money import to_amount, to_chips
from razz_trainer.rules.play.dealing import known_cards
from razz_trainer.rules.steps import Play

# A share of the pot. Any more that nobody collects is a winner's line that was lost.
_MOST_UNSTATED_RAKE = Decimal("0.1")


def checked(record: Record, house: House, room: RoomHand, steps: RoomSteps) -> Record:
    """The record with its finishing stacks, if the room's every figure agrees with the play."""
    hand, decimals = play_steps(record, house), record.stakes.decimals
    plays = [entry for step, entry in steps.steps if isinstance(step, Play)]
    for entry, acted in zip(plays, hand.actions, strict=True):
        is_total = entry.verb in (Verb.WAGER, Verb.CALL_TO)
        _expect(entry, to_amount(acted.total if is_total else acted.paid, decimals))
        if entry.all_in and not acted.all_in:
            raise entry.fault()
    _check_antes(hand, room, steps.players)
    _check_mucked_cards(hand, room, steps)
    collected, unsaid = _collected(room, steps.players), _unsaid_returns(hand, room, steps.players)
    # Where no line returns an uncalled bet, some rooms count it among the winnings.
    without = [
        won - back if won >= back else won for won, back in zip(collected, unsaid, strict=True)
    ]
    readings = [collected] if without == collected else [collected, without]
    returns = dict(zip(steps.players, unsaid, strict=True))
    if any(entry.amount == returns[entry.name] for entry in room.all(Verb.COLLECT)):
        readings.reverse()
    errors = []
    for won in readings:
        try:
            _check_sums(hand, room, steps.players, won, collected)
            return _paid(record, hand, room, won)
        except RecordError as error:
            errors.append(error)
    raise errors[0]


def by_player(room: RoomHand, verb: Verb, players: Sequence[str]) -> list[Decimal]:
    sums = dict.fromkeys(players, Decimal(0))
    for entry in room.all(verb):
        if entry.name not in sums:
            raise entry.fault(HistoryFault.NOT_DEALT_IN)
        sums[entry.name] += entry.amount
    return list(sums.values())


def _collected(room: RoomHand, players: Sequence[str]) -> list[Decimal]:
    """No line collects the pot of a hand that was sold to the room, so the summary tells."""
    collected = dict(zip(players, by_player(room, Verb.COLLECT, players), strict=True))
    for sale in room.all(Verb.CASH_OUT):
        if sale.name in collected and sale.name in room.outcomes:
            collected[sale.name] = max(collected[sale.name], room.outcomes[sale.name].amount)
    return list(collected.values())


def _unsaid_returns(hand: Hand, room: RoomHand, players: Sequence[str]) -> list[Decimal]:
    """What goes back to each player with no line to say so. Any such line must be right."""
    unsaid = []
    for seat, said in enumerate(by_player(room, Verb.RETURN, players)):
        chips = sum(e.amount for e in hand.events if isinstance(e, Returned) and e.seat == seat)
        back = to_amount(chips, hand.stakes.decimals)
        if said:
            line = next(entry for entry in room.all(Verb.RETURN) if entry.name == players[seat])
            _expect(line._replace(amount=said), back)
        unsaid.append(back - said)
    return unsaid


def _check_sums(
    hand: Hand,
    room: RoomHand,
    players: Sequence[str],
    won: Sequence[Decimal],
    collected: Sequence[Decimal],
) -> None:
    decimals = hand.stakes.decimals
    pot = to_amount(hand.pot, decimals)
    rake = pot - sum(won)
    most = 0 if TOURNAMENT in room.extras else pot * _MOST_UNSTATED_RAKE
    adds_up = 0 <= rake <= most if room.rake is None else rake == room.rake
    # A room may give its total after the rake.
    if room.total and not (adds_up and room.total.amount - sum(collected) in (0, room.rake)):
        _expect(room.total, pot)
        raise room.total.fault(HistoryFault.NOT_PAID_OUT, f"{sum(collected):.{decimals}f}")
    if not adds_up:
        raise _payment(room).fault(HistoryFault.WRONG_WINNER)
    for name, amount in zip(players, collected, strict=True):
        if (outcome := room.outcomes.get(name)) and outcome.amount not in (0, amount):
            raise outcome.fault()
    for entry in room.all(Verb.NET):
        if entry.name in players:
            seat = players.index(entry.name)
            _expect(entry, won[seat] - to_amount(hand.seats[seat].put_in, decimals))


def _paid(record: Record, hand: Hand, room: RoomHand, won: Sequence[Decimal]) -> Record:
    seats = zip(hand.seats, won, strict=True)
    stacks = tuple(seat.stack + to_chips(amount, hand.stakes.decimals) for seat, amount in seats)
    try:
        return settle(replace(record, finishing_stacks=stacks), hand).record
    except RecordError as error:
        raise _payment(room).fault(HistoryFault.WRONG_WINNER) from error


def _payment(room: RoomHand) -> RoomLine:
    return next(iter(room.all(Verb.COLLECT, Verb.CASH_OUT)), room.total or room.entries[-1])


def _check_antes(hand: Hand, room: RoomHand, players: Sequence[str]) -> None:
    posted = by_player(room, Verb.ANTE, players)
    if hand.house.antes and room.rake is None:  # no figure shows that an ante is not simply lost
        raise RecordError(HistoryFault.UNEQUAL_ANTES, line=room.all(Verb.ANTE)[0].place)
    for entry in room.all(Verb.ANTE):
        seat = players.index(entry.name)
        paid = to_amount(hand.antes[seat], hand.stakes.decimals)
        _expect(entry, paid)
        _expect(entry._replace(amount=posted[seat]), paid)
        if entry.all_in and hand.antes[seat] < hand.starting_stacks[seat]:
            raise entry.fault()


def _check_mucked_cards(hand: Hand, room: RoomHand, steps: RoomSteps) -> None:
    seen = Counter([*known_cards(hand), *(c for cards in steps.unshown.values() for c in cards)])
    for seat, cards in steps.unshown.items():
        if any(seen[card] > 1 for card in cards):
            raise room.outcomes[steps.players[seat]].fault()


def _expect(entry: RoomLine, amount: Decimal) -> None:
    if entry.amount != amount:
        raise entry.fault(HistoryFault.WRONG_AMOUNT, f"{amount:f}")
