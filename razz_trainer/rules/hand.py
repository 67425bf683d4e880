"""The state of a hand. It is immutable; `engine.apply` returns the next one.

These are named tuples because a hand is copied on every step, and they copy fastest.
"""

from enum import Enum, auto
from typing import NamedTuple

from razz_trainer.rules.cards import Cards
from razz_trainer.rules.events import Acted, Event
from razz_trainer.rules.house import House
from razz_trainer.rules.opening import Opening
from razz_trainer.rules.pots import Award, Pot, build_pots
from razz_trainer.rules.stakes import Stakes, Street
from razz_trainer.rules.steps import Step

# Where the up cards lie among a player's seven (rule 6).
BOARD = slice(2, 6)


def is_down(place: int) -> bool:
    return not BOARD.start <= place < BOARD.stop


class Phase(Enum):
    DEALING = auto()
    BETTING = auto()
    SHOWDOWN = auto()
    OVER = auto()


class Seat(NamedTuple):
    stack: int
    put_in: int  # over the whole hand, ante and `bet` included
    bet: int = 0  # on this street
    cards: Cards = ()  # in the order dealt
    folded: bool = False
    mucked: bool = False
    shown: bool = False
    won: int = 0

    @property
    def live(self) -> bool:
        return not (self.folded or self.mucked)

    @property
    def all_in(self) -> bool:
        return self.stack == 0 and not self.folded

    @property
    def board(self) -> Cards:
        return self.cards[BOARD]


class Round(NamedTuple):
    """One street's betting. Amounts are totals for the street."""

    to_act: int
    cap: int | None
    openings: tuple[Opening, ...] = ()  # until someone acts; the first is the ruling
    bring_in_due: bool = False
    may_pass: bool = False
    level: int = 0  # what a call must reach
    full: int = 0  # the last full wager, an all-in of half a bet or more included
    whole: int = 0  # the last wager that was not cut short by an all-in
    wagers: int = 0  # full ones, toward the cap
    acted: frozenset[int] = frozenset()  # since the last full wager
    last_wagerer: int | None = None


class Hand(NamedTuple):
    stakes: Stakes
    house: House
    starting_stacks: tuple[int, ...]
    seats: tuple[Seat, ...]
    street: Street = Street.THIRD  # while dealing, the street being dealt
    phase: Phase = Phase.DEALING
    round: Round | None = None  # the one under way, or the last if this street had one
    community: Cards = ()
    show_order: tuple[int, ...] = ()
    mucks: tuple[int, ...] = ()
    awards: tuple[Award, ...] = ()
    steps: tuple[Step, ...] = ()
    events: tuple[Event, ...] = ()

    @property
    def to_act(self) -> int | None:
        return self.round.to_act if self.round and self.phase is Phase.BETTING else None

    @property
    def live(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.live]

    @property
    def with_chips(self) -> list[int]:
        """The live seats that can still bet."""
        return [number for number, seat in enumerate(self.seats) if seat.stack and seat.live]

    @property
    def betting_closed(self) -> bool:
        return self.phase is not Phase.BETTING and len(self.with_chips) < 2

    @property
    def pot(self) -> int:
        """All that has been put in, this street's bets included."""
        return sum(seat.put_in for seat in self.seats)

    @property
    def pots(self) -> tuple[Pot, ...]:
        """The main and side pots, without the bets that still lie before the seats."""
        contenders = [number for number, seat in enumerate(self.seats) if not seat.folded]
        return build_pots([seat.put_in - seat.bet for seat in self.seats], contenders)

    @property
    def stacks(self) -> tuple[int, ...]:
        return tuple(seat.stack + seat.won for seat in self.seats)

    @property
    def actions(self) -> list[Acted]:
        return [event for event in self.events if isinstance(event, Acted)]

    @property
    def first_actors(self) -> dict[Street, int]:
        """Who opened each street that had betting. A fold that passes the bring-in on does not."""
        first: dict[Street, int] = {}
        for action in self.actions:
            if action.paid or action.street is not Street.THIRD:
                first.setdefault(action.street, action.seat)
        return first

    def cards_of(self, seat: int) -> Cards:
        """A seat's cards, with the community card if it serves them."""
        return self.seats[seat].cards + (() if self.seats[seat].folded else self.community)

    def with_seat(self, number: int, seat: Seat) -> "Hand":
        return self._replace(seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def noting(self, *events: Event) -> "Hand":
        return self._replace(events=self.events + events)
