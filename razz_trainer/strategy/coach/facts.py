"""What the coach can point at: the user's draw, the dead cards, and each opponent's board."""

from dataclasses import dataclass
from itertools import accumulate

from razz_trainer.odds.ranges import Range, Ranks
from razz_trainer.rules.cards import ACE, RANKS, Suit
from razz_trainer.rules.events import Move
from razz_trainer.rules.lows import LOW_SIZE, Kind, Low, low_of_ranks
from razz_trainer.rules.seat_view import SeatView
from razz_trainer.strategy.table_facts import GOOD, board_ranks, my_ranks

# A nine is no card to hope for, but no disaster either.
PLAYABLE = GOOD + 1
# Needed cards count as dead when this many are gone, and one more than chance would take.
MANY_DEAD = 3
_LASTING_LEAD = 0.6  # of equity


@dataclass(frozen=True, slots=True)
class OpponentEstimate:
    """One opponent, on the cards dealt so far. `best` is certain, and the rest are estimates."""

    seat: int
    board: Ranks  # in the order dealt
    best: Low
    typical: Low  # the median of the range
    good_down: float  # the chance that every down card is good, and pairs no card of the hand
    ahead: float  # the chance of a better low than the user's


def estimate_of(view: SeatView, seat: int, likely: Range) -> OpponentEstimate:
    board, seen = board_ranks(view, seat), view.ranks_seen
    shown = board + [card.rank for card in view.community]
    lows: dict[Low, float] = {}
    good = 0.0
    unseen = {rank: len(Suit) - seen[rank] for rank in RANKS}
    for down, weight in likely.dealt_from(unseen).items():
        low = low_of_ranks([*shown, *down])
        lows[low] = lows.get(low, 0) + weight
        if max(down) <= GOOD and len(set(down) - set(shown)) == len(down):
            good += weight
    order, total, mine = sorted(lows), sum(lows.values()), my_low(view)
    sums = accumulate(lows[low] for low in order)
    typical = next(low for low, so_far in zip(order, sums, strict=True) if so_far >= total / 2)
    ahead = sum(weight for low, weight in lows.items() if low < mine)
    return OpponentEstimate(seat, tuple(board), order[0], typical, good / total, ahead / total)


def my_low(view: SeatView) -> Low:
    return low_of_ranks(my_ranks(view))


def is_made(low: Low, highest: int) -> bool:
    return len(low.ranks) == LOW_SIZE and low.kind is Kind.NO_PAIR and low.ranks[0] <= highest


def has_lock(view: SeatView, opponents: tuple[OpponentEstimate, ...], equity: float) -> bool:
    """Whether no down cards could beat or tie the user now, and the lead is likely to last."""
    low = my_low(view)
    lasts = equity >= _LASTING_LEAD
    return lasts and len(low.ranks) == LOW_SIZE and all(low < each.best for each in opponents)


def useful_ranks(view: SeatView, highest: int = PLAYABLE) -> list[int]:
    """The user's different ranks up to this one, from high to low."""
    return sorted({rank for rank in my_ranks(view) if rank <= highest}, reverse=True)


def bad_cards(view: SeatView) -> int:
    return len(view.my_cards) - len(useful_ranks(view))


def outs(view: SeatView, highest: int) -> int:
    """The unseen cards up to this rank that do not pair the user."""
    seen, mine = view.ranks_seen, my_ranks(view)
    return sum(len(Suit) - seen[rank] for rank in range(ACE, highest + 1) if rank not in mine)


def dead_outs(view: SeatView, *, folded_only: bool = False) -> list[int]:
    """The good cards that the user needs, and that came up for others."""
    mine = my_ranks(view)
    return sorted(
        rank
        for number, seat in enumerate(view.seats)
        if number != view.seat and not (folded_only and seat.live)
        for rank in board_ranks(view, number)
        if rank <= GOOD and rank not in mine
    )


def draw_is_dead(view: SeatView) -> bool:
    held = len(view.my_cards)
    needed = len(Suit) * (GOOD - len(useful_ranks(view, GOOD)))
    by_chance = (view.ranks_seen.total() - held) * needed / (len(Suit) * len(RANKS) - held)
    return len(dead_outs(view)) >= max(MANY_DEAD, by_chance + 1)


def caught_bad(board: Ranks) -> bool:
    return board[-1] > PLAYABLE or board[-1] in board[:-1]


def brought_it_in(view: SeatView, seat: int) -> bool:
    return any(acted.seat == seat and acted.move is Move.BRING_IN for acted in view.actions)
