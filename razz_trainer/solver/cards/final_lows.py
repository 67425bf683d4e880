"""How each holding ends, and how it fares against another's at a showdown.

With cards to come, lows are grouped in levels, from the best. Each low of eight or better is a
level of its own, and worse ones are told apart less finely.
"""

from functools import cache, lru_cache

import numpy as np

from razz_trainer.odds import tables
from razz_trainer.odds.ranges import CELL_SIZE, Ranks
from razz_trainer.odds.tables import Floats, Integers
from razz_trainer.rules.lows import LOW_SIZE, MOST_CARDS, Kind, Low
from razz_trainer.rules.stakes import MOST_SEATS
from razz_trainer.solver.cards.holdings import Holdings
from razz_trainer.solver.problem import Problem


def _level_name(low: Low) -> Low:
    if low.kind is not Kind.NO_PAIR:
        return Low(low.kind, low.ranks[: int(low.kind is Kind.PAIR)])
    highest = low.ranks[0]
    return Low(low.kind, low.ranks[: LOW_SIZE if highest <= 8 else 3 if highest <= 10 else 2])


@cache
def levels() -> tuple[tuple[Low, ...], Integers]:
    """How the lows of each level start, and the level of each place among all lows."""
    names = [_level_name(low) for low in tables.ranked_lows()[0]]
    numbers = {name: number for number, name in enumerate(dict.fromkeys(names))}
    return tuple(numbers), np.array([numbers[name] for name in names])


@lru_cache(maxsize=2)
def _run_outs(left: tuple[int, ...], size: int, to_come: int) -> tuple[Integers, Floats]:
    """By holding and run-out: the draw of both together, and the run-out's chance."""
    both, picks = tables.joined(size, to_come)
    ways = tables.ways(np.array(left), size + to_come).take(both) * picks
    return both.astype(np.intp), ways / np.maximum(ways.sum(axis=1, keepdims=True), 1)


@lru_cache(maxsize=4 * MOST_SEATS)
def final_levels(shown: Ranks, size: int, left: tuple[int, ...]) -> Floats:
    """By each of `holdings(size)` and by level: the chance of ending there."""
    names, level_of = levels()
    both, chances = _run_outs(left, size, MOST_CARDS - len(shown) - size)
    cells = level_of.take(tables.lows_with(shown)).take(both)
    cells += len(names) * np.arange(len(both))[:, None]
    found = np.bincount(cells.ravel(), chances.ravel(), len(both) * len(names))
    return found.reshape(len(both), len(names)).astype(np.float32)


def endings(problem: Problem, held: Holdings) -> Floats:
    """By player, holding and level. With all cards out, each low that can occur is a level."""
    shown = [problem.shown(player) for player in range(len(problem.seats))]
    if any(len(each) + held.size < MOST_CARDS for each in shown):
        left = problem.left
        return np.array([final_levels(each, held.size, left)[held.draws] for each in shown])
    places = np.array([tables.lows_with(each)[held.draws] for each in shown])
    return np.array(places[..., None] == np.flatnonzero(np.bincount(places.ravel())), np.float32)


def outlasts(ends: Floats) -> Floats:
    """From the chance of each level: the share that a hand at each level wins against it."""
    found: Floats = np.cumsum(ends[..., ::-1], axis=-1)[..., ::-1] - ends / 2
    return found


def showdown_edges(problem: Problem, held: Holdings) -> Floats:
    """By player 0's holding and player 1's, with all cards out: player 0's share less a half."""
    one, other = (tables.lows_with(problem.shown(n))[held.draws].astype(np.float32) for n in (0, 1))
    return np.asarray(np.clip(other - one[:, None], -0.5, 0.5))


def drawing_edges(boards: tuple[Ranks, ...], held: Holdings) -> Floats:
    """The same with cards to come."""
    edges = _drawing_edges(boards, tuple(held.left.tolist()))
    return edges.take(held.draws, 0).take(held.draws, 1)


@lru_cache(maxsize=8)
def _drawing_edges(boards: tuple[Ranks, ...], left: tuple[int, ...]) -> Floats:
    """Each card that one player takes is missing for the other.

    That is counted to the first order, card by card, from how a holding ends if it gets the card.
    """
    down = tables.counts(CELL_SIZE).T.astype(np.float32)  # by holding and rank
    deck, unseen = np.array(left, np.float32), sum(left) - CELL_SIZE
    next_cards = np.maximum(deck - down, 0) / unseen
    to_come = MOST_CARDS - CELL_SIZE - len(boards[0])
    ends, shifts = [], []
    for player, board in enumerate(boards):
        with_card = final_levels(board, CELL_SIZE + 1, left)
        with_card = (outlasts(with_card) if player else with_card).take(
            tables.grown(CELL_SIZE).T, 0
        )
        ends.append((next_cards[:, None] @ with_card)[:, 0])
        with_card -= ends[-1][:, None]
        shifts.append(with_card)
    # By holding and holding: what the first would get from the second's down cards.
    blocked = [
        np.einsum(
            "hro,or->ho", (shift.reshape(down.size, -1) @ other.T).reshape(*down.shape, -1), down
        )
        for shift, other in zip(shifts, ends[::-1], strict=True)
    ]
    for shift in shifts:
        shift *= (next_cards / np.sqrt(np.maximum(deck, 1) / sum(left)))[..., None]
    one, other = (shift.reshape(len(down), -1) for shift in shifts)
    missing = blocked[0] + blocked[1].T + to_come * (one @ other.T)
    shares = ends[0] @ ends[1].T - to_come / (unseen - to_come) * missing
    return np.asarray(np.clip(shares - 0.5, -0.5, 0.5), np.float32)
