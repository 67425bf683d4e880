"""What a step brought about. `text` turns these into sentences."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from razz_trainer.rules.cards import Card, Cards
from razz_trainer.rules.lows import Low
from razz_trainer.rules.opening import Opening
from razz_trainer.rules.pots import Award
from razz_trainer.rules.short_deck import DeckRuling
from razz_trainer.rules.stakes import Street


class Move(Enum):
    BRING_IN = auto()
    FOLD = auto()
    CHECK = auto()
    CALL = auto()
    OPEN = auto()  # a full bet in place of the bring-in
    COMPLETE = auto()
    BET = auto()
    RAISE = auto()

    __hash__ = object.__hash__  # the solver looks lines of moves up, and an enum's own is slow

    @property
    def is_wager(self) -> bool:
        return self in _WAGERS


_WAGERS = (Move.OPEN, Move.COMPLETE, Move.BET, Move.RAISE)


class Note(Enum):
    """A rule that an action set off."""

    PASSES_BRING_IN = auto()
    SHORT_BRING_IN = auto()  # rule 19
    COUNTS_AS_FULL = auto()  # rule 17
    UNDER_HALF = auto()  # rule 18
    CAPPED = auto()


@dataclass(frozen=True, slots=True)
class Anted:
    paid: tuple[int, ...]
    all_in: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class StreetBegan:
    street: Street


@dataclass(frozen=True, slots=True)
class StreetDealt:
    """The cards that came face up. No event holds a down card before it is shown."""

    street: Street
    up_cards: tuple[tuple[int, Card | None], ...]
    community: Cards = ()


class Acted(NamedTuple):
    street: Street
    seat: int
    move: Move
    paid: int = 0
    total: int = 0  # the seat's bet on this street, afterwards
    all_in: bool = False
    notes: tuple[Note, ...] = ()


@dataclass(frozen=True, slots=True)
class Returned:
    """What nobody matched goes back (rule 16)."""

    seat: int
    amount: int


@dataclass(frozen=True, slots=True)
class BettingClosed:
    """No more betting is possible, and cards are still to come (rule 21)."""


class ShowsFirst(Enum):
    LAST_WAGER = auto()
    LOWEST_SEAT = auto()
    BEST_BOARD = auto()
    SIDE_POT = auto()


@dataclass(frozen=True, slots=True)
class ShowOrder:
    """The ruling of rule 22."""

    seats: tuple[int, ...]
    why: ShowsFirst


@dataclass(frozen=True, slots=True)
class Shown:
    seat: int
    cards: Cards
    low: Low | None  # None until all seven cards are out and known


@dataclass(frozen=True, slots=True)
class Mucked:
    seat: int


@dataclass(frozen=True, slots=True)
class Settled:
    awards: tuple[Award, ...]
    showdown: bool


Event = (
    Anted
    | StreetBegan
    | DeckRuling
    | StreetDealt
    | Opening
    | Acted
    | Returned
    | BettingClosed
    | ShowOrder
    | Shown
    | Mucked
    | Settled
)
