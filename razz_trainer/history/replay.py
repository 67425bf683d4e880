"""Check a record by playing it through the engine."""

from dataclasses import dataclass, replace
from itertools import permutations

from razz_trainer.history.faults import Fault, RecordError
from razz_trainer.history.phh_actions import write_action
from razz_trainer.history.record import Record
from razz_trainer.rules.dealing import waiting_for_cards
from razz_trainer.rules.engine import apply, start
from razz_trainer.rules.hand import Hand, Phase
from razz_trainer.rules.house import AS_RECORDED, House
from razz_trainer.rules.money import LARGEST_AMOUNT, to_amount
from razz_trainer.rules.refusals import IllegalStep, Refusal
from razz_trainer.rules.showdown import final_low, yet_to_show
from razz_trainer.rules.stakes import SetupError
from razz_trainer.rules.steps import Muck, Show

# Stands for a stack of unknown size: no hand can use it up.
_BOTTOMLESS = LARGEST_AMOUNT**2
RECORDED_HOUSES = (AS_RECORDED, replace(AS_RECORDED, short_bring_in_called_in_full=False))


@dataclass(frozen=True, slots=True)
class Replay:
    record: Record
    hand: Hand  # finished
    won: tuple[int, ...]  # after the rake, and with odd chips where the record put them

    @property
    def rake(self) -> int:
        return self.hand.pot - sum(self.won)

    def net(self, seat: int) -> int:
        return self.won[seat] - self.hand.seats[seat].put_in

    @property
    def stacks(self) -> tuple[int | None, ...]:
        seats = zip(self.record.starting_stacks, self.hand.seats, self.won, strict=True)
        return tuple(None if began is None else seat.stack + won for began, seat, won in seats)


def replay(record: Record, house: House | None = None) -> Replay:
    """Without a house, take the hand as it happened wherever houses differ."""
    errors = []
    for each in (house,) if house else RECORDED_HOUSES:
        try:
            return settle(record, play_steps(record, each))
        except RecordError as error:
            error.record = record
            errors.append(error)
            # A record gives no size for a call, so only its stacks tell that one was short.
            if error.fault is not Fault.WRONG_STACKS:
                break
    raise errors[0]


def settle(record: Record, hand: Hand) -> Replay:
    """Hold the record's finishing stacks against its play."""
    return Replay(record, hand, _winnings(record, hand))


def play_steps(record: Record, house: House) -> Hand:
    stacks = [_BOTTOMLESS if stack is None else stack for stack in record.starting_stacks]
    try:
        hand = start(record.stakes, stacks, house)
    except SetupError as error:
        raise RecordError(Fault.BAD_SETUP, reason=error) from error

    def fault(
        kind: Fault, step: int, seat: int | None = None, why: Refusal | None = None
    ) -> RecordError:
        written = _as_written(record, step) if record.steps else ""
        return RecordError(kind, written, seat=seat, reason=why, step=max(step, 0))

    for number, step in enumerate(record.steps):
        try:
            hand = apply(hand, step)
        except IllegalStep as error:
            raise fault(Fault.ILLEGAL_ACTION, number, why=error.refusal) from error
    last = len(record.steps) - 1
    if hand.phase is Phase.BETTING:
        raise fault(Fault.STOPS_IN_BETTING, last, hand.to_act)
    if hand.phase is Phase.DEALING:
        raise fault(Fault.STOPS_IN_DEAL, last, waiting_for_cards(hand)[0])
    return _finish_showdown(hand)


def _as_written(record: Record, number: int) -> str:
    if record.written:
        return record.written[number]
    return write_action(record.steps[number], record.stakes.decimals)


def _finish_showdown(hand: Hand) -> Hand:
    """A hand that the record does not show plays if its cards are known, and is mucked if not."""
    if hand.phase is Phase.OVER:
        return hand
    for pot in hand.pots:
        claims = [seat for seat in pot.eligible if hand.seats[seat].live]
        if len(claims) > 1 and not any(final_low(hand, seat) for seat in claims):
            raise RecordError(Fault.WINNER_UNKNOWN)
    for seat in yet_to_show(hand):
        hand = apply(hand, Show(seat) if final_low(hand, seat) else Muck(seat))
    return hand


def _winnings(record: Record, hand: Hand) -> tuple[int, ...]:
    ruled = tuple(seat.won for seat in hand.seats)
    if record.finishing_stacks is None:
        return ruled
    seats = zip(record.starting_stacks, record.finishing_stacks, hand.seats, strict=True)
    won = tuple(
        seat.won if began is None or ended is None else ended - seat.stack
        for began, ended, seat in seats
    )
    if won == ruled or _explained(hand, won):
        return won
    decimals = record.stakes.decimals
    stacks = Replay(record, hand, ruled).stacks
    expected = ", ".join("inf" if s is None else f"{to_amount(s, decimals):f}" for s in stacks)
    raise RecordError(Fault.WRONG_STACKS, "finishing_stacks", detail=expected)


def _explained(hand: Hand, won: tuple[int, ...]) -> bool:
    """Whether a rake, and another way with odd chips, lead from the ruling to these winnings."""
    rake = hand.pot - sum(won)
    # No room takes half the pot.
    if not 0 <= 2 * rake < hand.pot or min(won) < 0 or not (rake or hand.house.lenient):
        return False
    shared = [[award for award in hand.awards if seat in award.winners] for seat in range(len(won))]
    for chips, awards in zip(won, shared, strict=True):
        if chips > sum(max(award.shares) for award in awards):
            return False
        if chips < sum(min(award.shares) for award in awards) - rake:
            return False
    # A rake comes off a pot before it is split, so it costs those who share the pot alike.
    return all(
        won[one] <= won[other] + len(shared[one])
        for one, other in permutations(range(len(won)), 2)
        if set(shared[one]) <= set(shared[other])
    )
