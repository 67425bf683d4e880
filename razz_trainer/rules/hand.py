"""The state of a hand. It is immutable; `engine.apply` returns the next one.

These are named tuples because a hand is copied on every step, and they copy fastest. The
copies made most often are written out, as `_replace` takes three times as long.
"""

from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from razz_trainer.rules.cards import Cards
from razz_trainer.rules.events import Acted, Anted, Event
from razz_trainer.rules.house import House
from razz_trainer.rules.opening import Opening
from razz_trainer.rules.pots import Award, Pot, build_pots
from razz_trainer.rules.stakes import Stakes, Street
from razz_trainer.rules.steps import Step

# Where the up cards lie among a player's seven (rule 6).
BOARD = slice(2, 6)


_NEXT = dict(pairwise(Street))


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

    def with_cards(self, cards: Cards) -> "Seat":
        stack, put_in, bet, _, folded, mucked, shown, won = self
        return Seat(stack, put_in, bet, cards, folded, mucked, shown, won)

    def folding(self) -> "Seat":
        stack, put_in, bet, cards, _, mucked, shown, won = self
        return Seat(stack, put_in, bet, cards, True, mucked, shown, won)

    def paying(self, chips: int, bet: int) -> "Seat":
        stack, put_in, _, cards, folded, mucked, shown, won = self
        return Seat(stack - chips, put_in + chips, bet, cards, folded, mucked, shown, won)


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

    def passed_to(self, seat: int, acted: frozenset[int]) -> "Round":
        _, cap, _, due, may_pass, level, full, whole, wagers, _, wagerer = self
        return Round(seat, cap, (), due, may_pass, level, full, whole, wagers, acted, wagerer)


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
        return [n for n, seat in enumerate(self.seats) if not (seat.folded or seat.mucked)]

    @property
    def with_chips(self) -> list[int]:
        """The live seats that can still bet."""
        return [n for n, s in enumerate(self.seats) if s.stack and not (s.folded or s.mucked)]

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
        put_in = [live - seat.bet for live, seat in zip(self.at_stake, self.seats, strict=True)]
        return build_pots(put_in, contenders, sum(self.antes) if self.house.dead_antes else 0)

    @property
    def antes(self) -> tuple[int, ...]:
        """What each seat paid."""
        return next(event.paid for event in self.events if isinstance(event, Anted))

    @property
    def at_stake(self) -> list[int]:
        """What each seat has put in, and the others must match to win it (rule 20)."""
        if self.house.dead_antes:
            return [seat.put_in - ante for seat, ante in zip(self.seats, self.antes, strict=True)]
        return [seat.put_in for seat in self.seats]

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

    def actions_on(self, street: int) -> list[Acted]:
        return [action for action in self.actions if action.street == street]

    def cards_of(self, seat: int) -> Cards:
        """A seat's cards, with the community card if it serves them."""
        return self.seats[seat].cards + (() if self.seats[seat].folded else self.community)

    def seats_with(self, number: int, seat: Seat) -> tuple[Seat, ...]:
        seats = [*self.seats]
        seats[number] = seat
        return tuple(seats)

    def with_seat(self, number: int, seat: Seat) -> "Hand":
        return self.moved_on(seats=self.seats_with(number, seat))

    def noting(self, *events: Event) -> "Hand":
        return self.moved_on(events=events)

    def on_next_street(self) -> "Hand":
        return Hand._make((*self[:4], _NEXT[self.street], Phase.DEALING, None, *self[7:]))

    def moved_on(
        self,
        seats: tuple[Seat, ...] | None = None,
        phase: Phase | None = None,
        betting: Round | None = None,
        steps: tuple[Step, ...] = (),
        events: tuple[Event, ...] = (),
    ) -> "Hand":
        """A copy with what is given. Steps and events are added to those so far."""
        return tuple.__new__(
            Hand,
            (
                self.stakes,
                self.house,
                self.starting_stacks,
                seats or self.seats,
                self.street,
                phase or self.phase,
                betting or self.round,
                self.community,
                self.show_order,
                self.mucks,
                self.awards,
                self.steps + steps,
                self.events + events,
            ),
        )
