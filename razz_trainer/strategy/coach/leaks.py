"""The classic leaks. Each names a kind of mistake, so it is looked for only in a mistake."""

from collections.abc import Collection
from enum import Enum

from razz_trainer.rules.cards import TEN
from razz_trainer.rules.lows import LOW_SIZE
from razz_trainer.rules.play.intent import Intent
from razz_trainer.rules.seat_view import SeatView
from razz_trainer.rules.stakes import Street
from razz_trainer.strategy.coach.facts import (
    bad_cards,
    brought_it_in,
    dead_outs,
    draw_is_dead,
    is_made,
    my_low,
    useful_ranks,
)
from razz_trainer.strategy.table_facts import GOOD, door, entry, my_ranks, wagers

# Two cards this low make a hand look better than it is.
_PRETTY = 5


class Leak(Enum):
    CHASING = "chasing"
    PRETTY_TWO = "pretty-two"
    DEAD_CARDS = "dead-cards"
    DEFENDING = "defending"
    MISSED_STEAL = "missed-steal"
    UNBET_LOCK = "unbet-lock"


def leak_in(view: SeatView, locked: bool, best: Intent, played: Intent) -> Leak | None:
    if played > best:
        return _too_bold(view, best)
    if best is not Intent.WAGER:
        return None
    if locked:
        return Leak.UNBET_LOCK if played is Intent.STAY else None
    return Leak.MISSED_STEAL if is_steal(view) else None


def is_steal(view: SeatView) -> bool:
    """Whether the user is first in, with a poor hand under a door card to steal with."""
    if view.street is not Street.THIRD or any(entry(view, seat) for seat in view.opponents):
        return False
    doors = [door(view, seat) for seat in view.opponents]
    return is_feared(door(view, view.seat), doors) and len(useful_ranks(view, GOOD)) < Street.THIRD


def is_feared(own: int, doors: Collection[int]) -> bool:
    """Whether a door card is one to steal with, against those of the players who are left."""
    return all(own <= rank for rank in doors) and sum(rank <= GOOD for rank in doors) <= 1


def is_pretty_two(view: SeatView) -> bool:
    lowest, second, highest = sorted(my_ranks(view))
    return lowest < second <= _PRETTY and highest >= TEN


def _too_bold(view: SeatView, best: Intent) -> Leak | None:
    if view.street is Street.THIRD:
        if is_pretty_two(view) and not is_steal(view):
            return Leak.PRETTY_TWO
        if best is not Intent.FOLD:
            return None
        if brought_it_in(view, view.seat) and not entry(view, view.seat):
            return Leak.DEFENDING
        return Leak.DEAD_CARDS if not bad_cards(view) and draw_is_dead(view) else None
    drawing = view.street is not Street.SEVENTH and not is_made(my_low(view), TEN)
    if not (drawing and wagers(view) and best is Intent.FOLD):
        return None
    # Low cards on a live board are a strong opponent first, and dead cards only second.
    overlooked = len(dead_outs(view, folded_only=True)) >= 2
    real_draw = len(useful_ranks(view)) >= min(view.street, LOW_SIZE) - 1
    if real_draw and overlooked and draw_is_dead(view):
        return Leak.DEAD_CARDS
    return Leak.CHASING if bad_cards(view) >= 2 else None
