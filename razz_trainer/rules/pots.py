"""Main and side pots, and who is paid from each (rules 20 and 23)."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from razz_trainer.rules.cards import Card
from razz_trainer.rules.house import House
from razz_trainer.rules.lows import Low, best_low, lowest, playing_cards


@dataclass(frozen=True, slots=True)
class Pot:
    amount: int
    eligible: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class OddChip:
    seat: int
    card: Card | None  # the card that earned it; None where the lowest seat does


@dataclass(frozen=True, slots=True)
class Award:
    """The ruling on one pot."""

    number: int  # 0 is the main pot
    pot: Pot
    winners: tuple[int, ...]
    shares: tuple[int, ...]
    low: Low | None = None  # None if nobody else claimed the pot, or if it is `as_recorded`
    odd_chips: tuple[OddChip, ...] = ()
    as_recorded: bool = False  # a record's word, where a card that could matter stays unknown


def build_pots(
    put_in: Sequence[int], contenders: Collection[int], dead: int = 0
) -> tuple[Pot, ...]:
    """The main pot first. From each opponent a player can win only what they put in themselves.

    `dead` money goes to the main pot, and what only folded players matched to the last.
    """
    pots = []
    floor, ceilings = 0, sorted({put_in[seat] for seat in contenders})
    for ceiling in ceilings:
        top = max(put_in) if ceiling == ceilings[-1] else ceiling
        amount = dead + sum(min(chips, top) - min(chips, floor) for chips in put_in)
        eligible = tuple(seat for seat in sorted(contenders) if put_in[seat] >= ceiling)
        if amount:
            pots.append(Pot(amount, eligible))
        floor, dead = ceiling, 0
    return tuple(pots)


def award_pot(number: int, pot: Pot, hands: Mapping[int, Sequence[Card]], house: House) -> Award:
    """The best low takes the pot and equal lows split it. Hands include any community card."""
    lows = {seat: best_low(cards) for seat, cards in hands.items()}
    winners = lowest(lows)
    share, left_over = divmod(pot.amount, len(winners))
    odd_chips = _odd_chip_order(winners, hands, house)[:left_over] if left_over else ()
    favoured = {chip.seat for chip in odd_chips}
    shares = tuple(share + (seat in favoured) for seat in winners)
    return Award(number, pot, winners, shares, lows[winners[0]], odd_chips)


def _odd_chip_order(
    winners: Sequence[int], hands: Mapping[int, Sequence[Card]], house: House
) -> tuple[OddChip, ...]:
    if not house.odd_chip_by_card:
        return tuple(OddChip(seat, None) for seat in winners)
    fives = {seat: sorted(playing_cards(hands[seat]), reverse=True) for seat in winners}
    ranked = sorted(winners, key=fives.__getitem__, reverse=True)
    chips = []
    for seat, runner_up in pairwise(ranked):
        # Only the community card can be in both hands, and then the next card decides.
        card = next(card for card in fives[seat] if card not in fives[runner_up])
        chips.append(OddChip(seat, card))
    return tuple(chips)
