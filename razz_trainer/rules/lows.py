"""Ace-to-five lows and boards (rules 1 to 4)."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from razz_trainer.rules.cards import Card, CardError, CardFault, rank_letter, scan_cards

LOW_SIZE = 5
MOST_CARDS = 7


class Kind(IntEnum):
    """From best to worst (rule 2)."""

    NO_PAIR = 0
    PAIR = 1
    TWO_PAIR = 2
    TRIPS = 3
    FULL_HOUSE = 4
    QUADS = 5


class Low(NamedTuple):
    """The smaller of two lows is the better. Compare only lows of as many cards."""

    kind: Kind
    ranks: tuple[int, ...]  # in the order of comparison: larger groups first, then highest down

    def __str__(self) -> str:
        return "".join(map(rank_letter, self.ranks))


WHEEL = Low(Kind.NO_PAIR, (5, 4, 3, 2, 1))

# Keyed by the sizes of the groups of two or more.
_KINDS = {
    (): Kind.NO_PAIR,
    (2,): Kind.PAIR,
    (2, 2): Kind.TWO_PAIR,
    (3,): Kind.TRIPS,
    (3, 2): Kind.FULL_HOUSE,
    (4,): Kind.QUADS,
}


def best_low(cards: Iterable[Card]) -> Low:
    """The best five of the cards, or all of them if there are fewer, as on a board."""
    return _low_of_sorted(tuple(sorted([card.rank for card in cards])))


def low_of_ranks(ranks: Iterable[int]) -> Low:
    return _low_of_sorted(tuple(sorted(ranks)))


@cache
def _low_of_sorted(ranks: tuple[int, ...]) -> Low:
    if len(different := sorted(set(ranks))) >= min(LOW_SIZE, len(ranks)):
        return Low(Kind.NO_PAIR, tuple(different[:LOW_SIZE][::-1]))
    # Every different rank plays before any second copy, and every second copy before a third.
    by_copy = sorted((place - ranks.index(rank), rank) for place, rank in enumerate(ranks))
    return _low_of_five(tuple(sorted([rank for _, rank in by_copy[:LOW_SIZE]])))


@cache
def _low_of_five(ranks: tuple[int, ...]) -> Low:
    counts = Counter(ranks)
    groups = tuple(sorted((count for count in counts.values() if count > 1), reverse=True))
    ordered = sorted(ranks, key=lambda rank: (counts[rank], rank), reverse=True)
    return Low(_KINDS[groups], tuple(ordered))


def forget_lows() -> None:
    """Empty the caches, so that a benchmark can measure a cold start."""
    _low_of_sorted.cache_clear()
    _low_of_five.cache_clear()


def playing_cards(cards: Sequence[Card]) -> tuple[Card, ...]:
    """The cards that make the low, in its order. Of one rank, the higher suit plays."""
    left = sorted(cards, reverse=True)
    chosen = []
    for rank in best_low(cards).ranks:
        chosen.append(next(card for card in left if card.rank == rank))
        left.remove(chosen[-1])
    return tuple(chosen)


def lowest(lows: Mapping[int, Low]) -> tuple[int, ...]:
    """The seats that hold the best of these lows."""
    best = min(lows.values())
    return tuple(sorted([seat for seat, low in lows.items() if low == best]))


def deciding_place(one: Low, other: Low) -> int | None:
    """Where two lows of one kind first differ (rule 3). None if the kind decides, or they tie."""
    if one.kind != other.kind:
        return None
    pairs = zip(one.ranks, other.ranks, strict=True)
    return next((place for place, (a, b) in enumerate(pairs) if a != b), None)


def read_lows(hands: Sequence[str]) -> list[Low]:
    """Rank hands as people type them: from one deck, with or without suits."""
    written = [scan_cards(hand) for hand in hands]
    seen: set[Card] = set()
    lows = []
    for hand, cards in zip(hands, written, strict=True):
        if not 1 <= len(cards) <= MOST_CARDS:
            raise CardError(CardFault.HAND_SIZE, hand)
        ranks = []
        for rank, suit, text in cards:
            if rank is None:
                raise CardError(CardFault.UNKNOWN, text)
            if suit is not None:
                if (card := Card(rank, suit)) in seen:
                    raise CardError(CardFault.DUPLICATE, str(card))
                seen.add(card)
            ranks.append(rank)
        # Bare ranks are counted hand by hand, so that any number of lows can be compared.
        [(commonest, copies)] = Counter(ranks).most_common(1)
        if copies > 4:
            raise CardError(CardFault.FIFTH_OF_A_RANK, rank_letter(commonest))
        lows.append(low_of_ranks(ranks))
        if len(lows[-1].ranks) != len(lows[0].ranks):
            raise CardError(CardFault.UNEQUAL_HANDS, hand)
    return lows
