"""Hold what a record pays against what the engine rules."""

from dataclasses import replace
from itertools import permutations
from math import gcd

from razz_trainer.history import details
from razz_trainer.history.faults import HistoryFault, RecordError
from razz_trainer.history.record import Record
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.money import to_amount

_NICKEL = 5


def stated_winnings(record: Record, hand: Hand) -> list[int | None]:
    """What the record says that each seat won, by its final stack if known.

    The betting must be over.
    """
    unknown = (None,) * len(hand.seats)
    ends, winnings = record.finishing_stacks or unknown, record.winnings or unknown
    seats = zip(record.starting_stacks, ends, winnings, hand.seats, strict=True)
    return [
        won if began is None or ended is None else ended - seat.stack
        for began, ended, won, seat in seats
    ]


def checked_winnings(record: Record, hand: Hand) -> tuple[int, ...]:
    ruled = tuple([seat.won for seat in hand.seats])
    stated = zip(stated_winnings(record, hand), ruled, strict=True)
    won = tuple([theirs if theirs is not None else ours for theirs, ours in stated])
    # Beside final stacks, winnings may count an uncalled bet, but they cannot pay a folded hand.
    if any(
        paid and seat.folded for paid, seat in zip(record.winnings or (), hand.seats, strict=False)
    ):
        raise wrong_payout(replace(record, finishing_stacks=None), hand)
    if won == ruled or _explained(hand, won, _largest_chip(record) if hand.house.lenient else 1):
        return won
    raise wrong_payout(record, hand)


def wrong_payout(record: Record, hand: Hand) -> RecordError:
    def listed(chips: list[int | None]) -> str:
        decimals = record.stakes.decimals
        return ", ".join("inf" if c is None else f"{to_amount(c, decimals):f}" for c in chips)

    if not any(stack is not None for stack in record.finishing_stacks or ()):
        won = listed([seat.won for seat in hand.seats])
        return RecordError(HistoryFault.WRONG_WINNINGS, "winnings", detail=won)
    stacks = zip(record.starting_stacks, hand.stacks, strict=True)
    ended = listed([None if began is None else stack for began, stack in stacks])
    return RecordError(HistoryFault.WRONG_STACKS, "finishing_stacks", detail=ended)


def _largest_chip(record: Record) -> int:
    """The largest chip that a house might split a pot in: a nickel, or one that pays the stakes."""
    stakes = record.stakes
    bring_in = stakes.bring_in if details.knows_bring_in(record) else 0
    return max(gcd(stakes.ante, bring_in, stakes.small_bet), _NICKEL if stakes.decimals else 1)


def _explained(hand: Hand, won: tuple[int, ...], chip: int) -> bool:
    """Whether a rake, and another way with odd chips, lead from the ruling to these winnings."""
    rake = hand.pot - sum(won)
    # No room takes half the pot.
    if not 0 <= 2 * rake < hand.pot or min(won) < 0 or not (rake or hand.house.lenient):
        return False
    shared = [[award for award in hand.awards if seat in award.winners] for seat in range(len(won))]
    for chips, awards in zip(won, shared, strict=True):
        slack = sum((chip - 1) * (len(award.winners) - 1) for award in awards)
        if chips > sum(max(award.shares) for award in awards) + slack:
            return False
        if chips < sum(min(award.shares) for award in awards) - slack - rake:
            return False
    # A rake comes off a pot before it is split, so it costs those who share the pot alike.
    return all(
        won[one] <= won[other] + chip * len(shared[one])
        for one, other in permutations(range(len(won)), 2)
        if set(shared[one]) <= set(shared[other])
    )
