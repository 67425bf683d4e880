"""Random tables, and the ranges with which a street's betting may end."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

import numpy as np
from numpy.random import Generator

from razz_trainer.odds.checks import cards_left
from razz_trainer.odds.ranges import ALL_HANDS, Range, Ranks
from razz_trainer.odds.spot import Holder, Spot
from razz_trainer.odds.tables import Floats, Integers
from razz_trainer.rules.cards import DECK, RANKS, Card, Suit
from razz_trainer.rules.hand import Round
from razz_trainer.rules.house import ONLINE
from razz_trainer.rules.opening import rule_first_to_act
from razz_trainer.rules.play.engine import apply, start
from razz_trainer.rules.stakes import Stakes, Street
from razz_trainer.rules.steps import BringIn, Deal, Fold
from razz_trainer.solver.cards.holdings import with_last_card
from razz_trainer.solver.fitted.features import LEAST_POT, MOST_POT
from razz_trainer.solver.problem import Problem, street_start

_SEATS = {2: 0.36, 3: 0.14, 4: 0.08, 5: 0.08, 6: 0.14, 7: 0.06, 8: 0.14}
_CAPS = {1: 0.03, 2: 0.03, 3: 0.04, 4: 0.75, 5: 0.15}
_DEEP = 100  # big bets
MOST_PLAYERS = 6  # after third street. With more, the deck may run short.


@dataclass(frozen=True, slots=True)
class Ending:
    """A street whose betting is over. Amounts are in big bets."""

    street: Street
    boards: tuple[Ranks, ...]
    dead: Ranks
    weights: Floats  # by player and holding, for each real combination
    pot: float
    stacks: tuple[float, ...]
    cap: int

    def as_problem(self) -> Problem:
        boards = {seat: list(map(Card, board, Suit)) for seat, board in enumerate(self.boards)}
        first = rule_first_to_act(self.street, boards, boards).seat
        hand = street_start(self.street, self.pot, self.stacks, Round(first, self.cap))
        ranges = tuple(Range.from_weights(each) for each in self.weights.tolist())
        return Problem(hand, tuple(boards), self.boards, ranges, self.dead)

    @property
    def left(self) -> tuple[int, ...]:
        return cards_left(Spot(tuple(map(Holder, self.boards)), self.dead))

    def deals(self, rng: Generator) -> Integers:
        """By deal and player, the next up cards. Each player gets each unseen card once."""
        deck = rng.permutation(np.repeat(RANKS, self.left))
        return np.array([np.roll(deck, player) for player in range(len(self.boards))]).T

    def with_up_cards(self, cards: Sequence[int]) -> "Ending":
        boards = tuple((*board, card) for board, card in zip(self.boards, cards, strict=True))
        return replace(self, street=Street(self.street + 1), boards=boards)

    def with_last_card(self) -> "Ending":
        return replace(self, street=Street.SEVENTH, weights=with_last_card(self.weights))


def _one_of(chances: dict[int, float], rng: Generator) -> int:
    return int(rng.choice(list(chances), p=list(chances.values())))


def _log_uniform(least: float, most: float, rng: Generator) -> float:
    return float(least * (most / least) ** rng.random())


def third_street(rng: Generator) -> Problem:
    """After the bring-in, and any number of folds."""
    seats = _one_of(_SEATS, rng)
    stakes = Stakes(int(rng.integers(0, 31)), int(rng.integers(15, 51)), 100, 200)
    hand = start(stakes, [_DEEP * stakes.big_bet] * seats, replace(ONLINE, cap=_one_of(_CAPS, rng)))
    doors = [DECK[place] for place in rng.permutation(len(DECK))[:seats]]
    for seat, door in enumerate(doors):
        hand = apply(hand, Deal(seat, (None, None, door)))
    for turn in range(1 + int(rng.integers(seats - 1) * rng.random() ** 0.5)):
        assert hand.to_act is not None
        hand = apply(hand, Fold(hand.to_act) if turn else BringIn(hand.to_act))
    live = tuple(hand.live)
    dead = tuple(door.rank for seat, door in enumerate(doors) if seat not in live)
    boards = tuple((doors[seat].rank,) for seat in live)
    return Problem(hand, live, boards, (ALL_HANDS,) * len(live), dead)


def varied_chips(ending: Ending, rng: Generator) -> Ending:
    """Now and then another pot, or short stacks."""
    pot, luck = ending.pot, rng.random()
    if luck < 0.02:
        pot = _log_uniform(LEAST_POT, MOST_POT, rng)
    elif luck < 0.15:
        pot *= rng.lognormal(0, 0.5)
    short = 0.6 * (rng.random() < 0.25)
    stacks = [_log_uniform(0.2, 10, rng) if rng.random() < short else _DEEP for _ in ending.boards]
    return replace(ending, pot=min(max(pot, LEAST_POT), MOST_POT), stacks=tuple(stacks))


def varied_range(solved: Floats, before: Floats, strength: Floats, rng: Generator) -> Floats:
    """Mostly the solver's range, but also those of people, and those that are typed.

    Each is the chance of a holding, and `before` is the range at the start of the street.
    """
    as_solved, unread, by_strength, blurred = accumulate((0.68, 0.1, 0.12, 0.085))
    luck = rng.random()
    if luck < as_solved:
        found = solved
    elif luck < unread:
        found = before
    elif luck < by_strength:
        cut = rng.choice(strength, p=_normalised(before))
        side = rng.choice([-1, 1, 1, 1]) / _log_uniform(0.03, 0.8, rng)
        found = before * (1 + np.tanh((strength - cut) * side))
    elif luck < blurred:
        found = solved * rng.lognormal(0, rng.random(), len(solved))
    else:
        found = rng.multinomial(rng.integers(1, 6), _normalised(before)).astype(float)
    stray = _log_uniform(1e-4, 0.1, rng) * _normalised(before)
    return _normalised(_normalised(found + 1e-9 * before) + stray)


def _normalised(weights: Floats) -> Floats:
    found: Floats = weights.astype(float) / weights.sum(dtype=float)
    return found
