"""Heads-up fifth, sixth and seventh street, solved whole with no abstraction.

Ranks run from the ace, 1, to the king, 13. Amounts are in big bets, and stacks are deep.
A line is the betting so far on fifth street: `c` for a check or call, `r` for a bet or raise.
"""

import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement
from math import comb, prod

import numpy as np
from numpy.typing import ArrayLike, NDArray

from benchmarks.judge.compiling import program

RANKS = range(1, 14)
HOLDINGS = tuple(combinations_with_replacement(RANKS, 2))
FOLD, CALL, RAISE = range(3)
ROUNDS = 100
HIGHEST_CAP = 5  # a higher one would not fit in 3 GB
CARDS_NEEDED = 8  # two down cards each, and two more streets
TOLERANCE = 1e-4

# For each line, the chances to fold, check or call, and bet or raise (rows) of each holding.
Plays = Mapping[str, ArrayLike]


@dataclass(frozen=True)
class FifthStreet:
    """Player 0 acts first now. Later the lower board does, or `first_on_ties`.

    A range gives the weight of one real combination of each of `HOLDINGS`.
    """

    boards: Sequence[Sequence[int]]
    dead: Sequence[int]
    pot: float
    ranges: Sequence[ArrayLike]
    first_on_ties: int
    cap: int = 4


@dataclass(frozen=True)
class FixedPlay:
    """One player's fifth street. The other's lines may be in `plays`, and are ignored."""

    player: int
    plays: Plays


@dataclass(frozen=True)
class Bounds:
    """An estimate, and the bounds that best responses prove for the true figure."""

    value: float
    lower: float
    upper: float


def solve(spot: FifthStreet, fixed: FixedPlay | None = None, rounds: int = ROUNDS) -> Bounds:
    """Player 0's share of the pot less further bets, when all that is not fixed is perfect."""
    return _run(spot.cap, _request(spot, fixed, rounds))


def given_away(spot: FifthStreet, plays: Plays, rounds: int = ROUNDS) -> Bounds:
    """What fifth-street play loses to a perfect opponent, on average over the two players."""
    requests = [_request(spot, FixedPlay(player, plays), rounds) for player in (0, 1)]
    first_fixed, second_fixed = (_run(spot.cap, request) for request in requests)
    return Bounds(
        value=(second_fixed.value - first_fixed.value) / 2,
        lower=(second_fixed.lower - first_fixed.upper) / 2,
        upper=(second_fixed.upper - first_fixed.lower) / 2,
    )


def lines_of(player: int, cap: int) -> list[str]:
    """The lines at which a player acts, facing no bet, one bet, and so on to the cap."""
    return ["c" * ((bets + player) % 2) + "r" * bets for bets in range(cap + 1)]


def _run(cap: int, request: str) -> Bounds:
    done = subprocess.run(
        [program(cap)], input=request, stdout=subprocess.PIPE, text=True, check=True
    )
    return Bounds(*map(float, done.stdout.split()))


def _request(spot: FifthStreet, fixed: FixedPlay | None, rounds: int) -> str:
    if rounds < 1:
        raise ValueError("A solve takes at least one round.")
    if not 1 <= spot.cap <= HIGHEST_CAP:
        raise ValueError(f"The cap must be from 1 to {HIGHEST_CAP}.")
    if spot.first_on_ties not in (0, 1) or (fixed and fixed.player not in (0, 1)):
        raise ValueError("A player is 0 or 1.")
    if not 0 <= spot.pot < np.inf:
        raise ValueError("The pot must be a number, and not negative.")
    deck = _deck(spot)
    ranges = _ranges(spot, deck)
    parts: list[ArrayLike] = [
        rounds,
        [[list(board).count(rank) for rank in RANKS] for board in spot.boards],
        list(deck.values()),
        spot.pot,
        ranges,
        spot.first_on_ties,
        fixed.player if fixed else -1,
        _chances(fixed, ranges[fixed.player], spot.cap) if fixed else [],
    ]
    return " ".join(str(number) for part in parts for number in np.ravel(part))


def _deck(spot: FifthStreet) -> dict[int, int]:
    if [len(board) for board in spot.boards] != [3, 3]:
        raise ValueError("Fifth street has two boards of three cards.")
    seen = [*spot.boards[0], *spot.boards[1], *spot.dead]
    if not set(seen) <= set(RANKS):
        raise ValueError("Ranks run from 1 to 13.")
    deck = {rank: 4 - seen.count(rank) for rank in RANKS}
    if min(deck.values()) < 0:
        raise ValueError("A rank has only four cards.")
    if sum(deck.values()) < CARDS_NEEDED:
        raise ValueError("Too few cards are left to finish the hand.")
    return deck


def _ranges(spot: FifthStreet, deck: Mapping[int, int]) -> NDArray[np.float64]:
    """Both ranges without impossible holdings, and scaled to suit single precision."""

    def ways(cards: tuple[int, ...]) -> int:
        return prod(comb(deck[rank], cards.count(rank)) for rank in set(cards))

    ranges = np.array(spot.ranges, dtype=np.float64)
    if ranges.shape != (2, len(HOLDINGS)) or not (np.isfinite(ranges) & (ranges >= 0)).all():
        raise ValueError("Each of the two ranges is 91 weights, none negative.")
    ranges *= [ways(holding) > 0 for holding in HOLDINGS]
    first, second = ([HOLDINGS[i] for i in np.flatnonzero(weights)] for weights in ranges)
    if not any(ways(one + other) for one in first for other in second):
        raise ValueError("The cards left cannot give both players a holding in their range.")
    ranges /= ranges.max(axis=1, keepdims=True)
    return ranges


def _chances(fixed: FixedPlay, weights: NDArray[np.float64], cap: int) -> NDArray[np.float64]:
    """A row for each legal play in turn. Holdings that never reach a line may have any numbers."""
    rows: list[NDArray[np.float64]] = []
    played: dict[str, NDArray[np.bool_]] = {}
    for bets, line in enumerate(lines_of(fixed.player, cap)):
        if line not in fixed.plays or np.shape(fixed.plays[line]) != (3, len(HOLDINGS)):
            raise ValueError(f"The line {line!r} needs 3 × 91 chances.")
        reached = played[line[:-1]] if len(line) > 1 else weights > 0
        chances = np.where(reached, np.asarray(fixed.plays[line], dtype=np.float64), 0.0)
        legal = chances[(FOLD if bets else CALL) : (RAISE if bets < cap else CALL) + 1]
        totals = np.array([chances.sum(axis=0), legal.sum(axis=0)])
        if (chances < 0).any() or not np.allclose(totals, reached, atol=TOLERANCE):
            raise ValueError(
                f"At the line {line!r} the legal plays must have chances that sum to 1."
            )
        played[line + "c"], played[line + "r"] = chances[CALL] > 0, chances[RAISE] > 0
        rows.extend(legal)
    return np.array(rows)
