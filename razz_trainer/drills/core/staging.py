"""Steer a real hand, on the engine, to the moment that a question is about."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from razz_trainer.drills.core.skill import Draft
from razz_trainer.drills.core.tables import position_of
from razz_trainer.rules.cards import Card
from razz_trainer.rules.events import Acted, Move
from razz_trainer.rules.hand import Hand, Phase
from razz_trainer.rules.house import House
from razz_trainer.rules.play.betting import Choice, options
from razz_trainer.rules.play.dealer import dealer_step, shuffled
from razz_trainer.rules.play.engine import apply, start
from razz_trainer.rules.stakes import Stakes, Street
from razz_trainer.rules.steps import Play
from razz_trainer.staging.pack import OutOfCards
from razz_trainer.staging.story import CENT_STAKES, WHOLE_STAKES, hand_after, story_of

_DEEP = range(20, 41)  # in big bets
_NICKEL = 5


def some_stakes(rng: Random, cents: bool = False) -> Stakes:
    return rng.choice(CENT_STAKES if cents else WHOLE_STAKES)


def amounts_between(stakes: Stakes, above: int, below: int) -> list[int]:
    """Those that a short stack might plausibly hold."""
    step = _NICKEL if stakes.decimals else 1
    return list(range(above - above % step + step, below, step))


def street_actions(hand: Hand, street: int | None = None) -> list[Acted]:
    return [acted for acted in hand.actions if acted.street == (street or hand.street)]


def one_of(moments: Sequence[Hand], rng: Random) -> Hand:
    if not moments:
        raise OutOfCards
    return rng.choice(moments)


def draft_of(
    hand: Hand,
    traps: Collection[str],
    *answer: int,
    seat: int | None = None,
    you: int | None = None,
    **facts: Any,
) -> Draft:
    asked = seat if you is None else you
    return Draft(position_of(hand, you), traps, answer, asked, story_of(hand), facts)


class Stage:
    """A table of deep stacks. `leaving` holds the street on which a seat means to fold."""

    def __init__(
        self, rng: Random, house: House, stakes: Stakes, seats: int, deck: Sequence[Card] = ()
    ) -> None:
        self.rng, self.deck = rng, deck or shuffled(rng)
        self.hand = start(stakes, [stakes.big_bet * rng.choice(_DEEP) for _ in range(seats)], house)
        self.leaving: dict[int, int] = {}

    def keep(self, count: int, until: int) -> list[int]:
        """The seats that stay. The others fold on that street or before it."""
        seats = range(len(self.hand.seats))
        staying = sorted(self.rng.sample(seats, count))
        self.leaving = {n: self.rng.randint(Street.THIRD, until) for n in seats if n not in staying}
        return staying

    def shorten(self, seat: int, left: int) -> None:
        """Play the same hand again, with a stack that by now is down to `left`."""
        stacks = list(self.hand.starting_stacks)
        stacks[seat] = self.hand.seats[seat].put_in + left
        self.hand = hand_after(replace(story_of(self.hand), stacks=tuple(stacks)), self.hand.house)

    def shove(self, total: int) -> None:
        """The seat to act goes all-in, to this total for the street."""
        seat = self.hand.to_act
        if seat is None:
            raise OutOfCards
        self.shorten(seat, total - self.hand.seats[seat].bet)
        wager = options(self.hand).wager
        if not isinstance(wager, Choice):
            raise OutOfCards
        self.hand = apply(self.hand, wager.step)

    def deal(self) -> None:
        self._dealer_acts(Phase.DEALING)

    def show_down(self) -> None:
        self._dealer_acts(Phase.SHOWDOWN)

    def reach(self, street: int, eager: float = 0.3) -> None:
        """To the start of that street's betting, with at most one bet on each before it."""
        self.deal()
        while self.hand.street < street and self.hand.phase is Phase.BETTING:
            self.bet_round(eager)
            self.deal()
        if self.hand.phase is not Phase.BETTING:
            raise OutOfCards

    def bet_round(self, eager: float, most: int = 1) -> list[Hand]:
        """Finish the street, and return the hand as it was before each action."""
        moments = []
        while self.hand.phase is Phase.BETTING:
            moments.append(self.hand)
            self.act(eager, most)
        return moments

    def act(self, eager: float, most: int = 1) -> None:
        """The seat wagers this often, while the street has fewer than `most` wagers."""
        if self.hand.phase is not Phase.BETTING:
            raise OutOfCards
        self.hand = apply(self.hand, self._play(eager, most))

    def _dealer_acts(self, phase: Phase) -> None:
        while self.hand.phase is phase and (step := dealer_step(self.hand, self.deck)):
            self.hand = apply(self.hand, step)

    def _play(self, eager: float, most: int) -> Play:
        hand, allowed = self.hand, options(self.hand)
        assert hand.round
        going = {n for n, street in self.leaving.items() if street <= hand.street}
        if allowed.seat in going and allowed.stay.move is Move.CALL:
            assert isinstance(allowed.fold, Choice)
            return allowed.fold.step
        if allowed.seat in going or hand.round.bring_in_due:
            return allowed.stay.step
        # A seat that means to fold needs a bet to fold to.
        waiting = going.intersection(hand.with_chips)
        needed = waiting & hand.round.acted if hand.street is Street.THIRD else waiting
        wagers = hand.round.wagers
        wanted = (needed and not wagers) or (wagers < most and self.rng.random() < eager)
        return (
            allowed.wager if wanted and isinstance(allowed.wager, Choice) else allowed.stay
        ).step
