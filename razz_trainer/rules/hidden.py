"""What down cards can make of a board, and which cards are left to come."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from razz_trainer.rules.cards import DECK, RANKS, Card, Suit
from razz_trainer.rules.lows import Low, low_of_ranks

COPIES = len(Suit)


class Holding(NamedTuple):
    low: Low
    down: tuple[int, ...]  # ranks that make it, rising


class Reach(NamedTuple):
    """The best and the worst low that a seat can hold."""

    best: Holding
    worst: Holding


def unseen(seen: Iterable[Card]) -> list[Card]:
    gone = set(seen)
    return [card for card in DECK if card not in gone]


def reach(board: Iterable[Card], down: int, seen: Iterable[Card] = ()) -> Reach:
    """The lows of a board with this many down cards, none of which is among those seen."""
    up = tuple(board)
    gone = Counter(card.rank for card in {*up, *seen})
    holdings = _holdings(tuple(sorted(card.rank for card in up)), down)

    def possible(holding: Holding) -> bool:
        return all(gone[rank] + holding.down.count(rank) <= COPIES for rank in holding.down)

    return Reach(next(filter(possible, holdings)), next(filter(possible, reversed(holdings))))


@lru_cache(maxsize=64)
def _holdings(board: tuple[int, ...], down: int) -> list[Holding]:
    """The down cards that a board can have, the best first."""
    full = [rank for rank in set(board) if board.count(rank) + down > COPIES]
    return sorted(
        Holding(low_of_ranks(board + ranks), ranks)
        for ranks in combinations_with_replacement(RANKS, down)
        if not full or all((board + ranks).count(rank) <= COPIES for rank in full)
    )


def needed(board: Iterable[Card], low: Low) -> tuple[int, ...]:
    """The ranks of a low that its board does not supply, rising."""
    missing = Counter(low.ranks) - Counter(card.rank for card in board)
    return tuple(sorted(missing.elements()))
