"""Hands that the solver plays against itself.

Each solve does two jobs. Its values are the answer for the deal that it followed, and its own
ends are the next street's questions.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from fitting import spots
from fitting.samples import Sample, after_deals, at_the_end
from fitting.spots import Ending
from razz_trainer.odds.tables import Floats
from razz_trainer.rules.stakes import Street
from razz_trainer.solver.cards.holdings import Holdings
from razz_trainer.solver.cfr import rounds_of
from razz_trainer.solver.fitted.later_betting import Network
from razz_trainer.solver.games.game import ByStreet, Game
from razz_trainer.solver.problem import Problem
from razz_trainer.solver.tree import Line

Networks = Callable[[Street], Network]
_ROUNDS = 32


@dataclass(slots=True)
class Played:
    """Both are by the street that has ended."""

    # With the next up cards dealt. The last card is private, so sixth street needs no deal.
    solved: dict[Street, list[Sample]] = field(default_factory=dict)
    endings: dict[Street, list[Ending]] = field(default_factory=dict)


class _Solved(NamedTuple):
    game: Game
    reach: list[ByStreet]
    on_the_way: list[ByStreet]  # of one round. The solver will ask about such ranges too.


def self_play(seed: Sequence[int], tables: int, networks: Networks) -> Played:
    rng, played = np.random.default_rng(seed), Played()

    def follow(solved: _Solved, about: int) -> None:
        street = solved.game.problem.street
        for ending in _endings(solved, about, rng):
            if street is Street.SIXTH:
                sample = _before_the_last_card(ending, networks, rng)
            else:
                cards = ending.deals(rng)[:1]
                later = _solve(ending.with_up_cards(cards[0].tolist()).as_problem(), networks, rng)
                sample = after_deals(ending, cards).answered(*_gains(later))
                follow(later, 1)
            played.solved.setdefault(street, []).append(sample.halved())
        if street is not Street.SIXTH:
            played.endings.setdefault(street, []).extend(_endings(solved, 2 * about, rng))

    for _ in range(tables):
        third = _solve(spots.third_street(rng), networks, rng)
        follow(third, 2 + min(len(third.game.problem.seats), 4))
    return played


def _solve(problem: Problem, networks: Networks, rng: Generator) -> _Solved:
    game = Game(problem, networks)
    rounds, early = rounds_of(game), int(rng.integers(2, _ROUNDS))
    on_the_way = [side.reach for side in next(islice(rounds, early - 1, None))]
    sides = next(islice(rounds, _ROUNDS - early - 1, None))
    return _Solved(
        game, [game.reach(n, side.average()) for n, side in enumerate(sides)], on_the_way
    )


def _endings(solved: _Solved, about: int, rng: Generator) -> Iterator[Ending]:
    """Some ends that go on: more where the hand is likely to, and rare ones more than their due."""
    game, problem = solved.game, solved.game.problem
    street, held = game.streets[0], game.held

    def ranges_at(line: Line, reach: list[ByStreet]) -> Floats:
        sides = map(street.side_of, range(len(problem.seats)))
        return np.array([reach[s][0][street.sides[s].row_at(line, n)] for n, s in enumerate(sides)])

    lines = [
        line
        for line, end in game.tree.ends.items()
        if end.contested and end.hand.to_act is None and len(end.hand.live) <= spots.MOST_PLAYERS
    ]
    chances = np.array([ranges_at(line, solved.reach).sum(1, float).prod() for line in lines])
    count = int(about * (0.6 + 0.7 * chances.sum()) + rng.random()) if lines else 0
    for _ in range(count):
        odds = np.sqrt(chances) + 0.01
        line = lines[rng.choice(len(lines), p=odds / odds.sum())]
        hand = game.tree.ends[line].hand
        players = [problem.seats.index(seat) for seat in hand.live]
        ranges = ranges_at(line, solved.on_the_way if rng.random() < 0.35 else solved.reach)
        if 2 < len(problem.seats) <= spots.MOST_PLAYERS and rng.random() < 0.15:
            # Loose players all stay in, which a pruned tree leaves out.
            players, ranges = list(range(len(problem.seats))), held.chances
        chosen = [
            spots.varied_range(ranges[n], held.chances[n], game.strengths[n], rng) for n in players
        ]
        gone = [board for n, board in enumerate(problem.boards) if n not in players]
        ending = Ending(
            problem.street,
            tuple(problem.boards[n] for n in players),
            sum(gone, problem.dead),
            held.spread(np.array(chosen) / held.ways),
            hand.pot / hand.stakes.big_bet,
            (),
            problem.cap,
        )
        yield spots.varied_chips(ending, rng)


def _gains(solved: _Solved) -> tuple[Floats, Floats]:
    """By player and holding: its value less its share of the pot, times its chance, and that."""
    game, reach = solved.game, solved.reach
    street, players = game.streets[0], range(len(game.problem.seats))
    starts = [game.values(n, reach, None)[0][: own.starts] for n, own in enumerate(street.sides)]
    standings = [street.standing(n, [()], [each[0] for each in reach]) for n in players]
    meets, equities = np.array(standings)[:, :, 0].swapaxes(0, 1)
    shares = game.problem.pot * equities - np.array(street.bases)[:, None]
    return game.held.spread(np.vstack(starts) - meets * shares), game.held.spread(meets)


def _before_the_last_card(ending: Ending, networks: Networks, rng: Generator) -> Sample:
    gains, meets = _gains(_solve(ending.with_last_card().as_problem(), networks, rng))
    last, grows = (held := Holdings(np.array(ending.left), 2, ending.weights)).with_one_more()
    return at_the_end(ending).answered(
        *(held.spread(each[:, last.draws] @ grows.T) for each in (gains, meets))
    )
