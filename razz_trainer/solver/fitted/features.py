"""What the network is told. The fitting and the solver both take their inputs from here."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import log

import numpy as np

from razz_trainer.odds import tables
from razz_trainer.odds.ranges import CELL_SIZE, Ranks
from razz_trainer.odds.tables import RANK_COUNT, Floats, Integers
from razz_trainer.rules.cards import JACK, KING, QUEEN, TEN
from razz_trainer.rules.hand import BOARD
from razz_trainer.rules.lows import LOW_SIZE, Kind, low_of_ranks
from razz_trainer.solver.cards.final_lows import levels

# A holding's future is told by its chance of a low that starts so, or better.
CUTS = (
    *((5,), (6, 4), (6,), (7, 4), (7, 5), (7,), (8, 5), (8, 6), (8,), (9, 6), (9, 7), (9,)),
    *((TEN, 8), (TEN,), (JACK,), (QUEEN,), (KING,)),
)
POWERS = 4  # of a holding's lead
# Past these the fitting saw no case, and the later betting hardly changes.
LEAST_POT, MOST_POT, HIGHEST_CAP = 0.1, 40, 5
_STACKS = (1, 2, 4, 8)  # in big bets


@cache
def _within_cuts() -> Floats:
    """By level and cut."""
    return np.array(
        [
            [low.kind is Kind.NO_PAIR and low.ranks[: len(cut)] <= cut for cut in CUTS]
            for low in levels()[0]
        ],
        np.float32,
    )


def _lowest(counts: Integers, how_many: int) -> Floats:
    """The lowest different ranks among cards counted along the last axis, scaled to ±1."""
    ranks = np.where(counts > 0, np.arange(RANK_COUNT), RANK_COUNT + 1)
    return np.asarray(np.sort(ranks)[..., :how_many] / (RANK_COUNT / 2) - 1, np.float32)


def _counted(board: Ranks) -> Integers:
    return np.bincount(np.array(board, np.intp) - 1, minlength=RANK_COUNT)


def holding_features(board: Ranks, ends: Floats) -> Floats:
    """By each of the 91 holdings, from how it ends. Its chances at `CUTS` come first."""
    return np.hstack((2 * (ends @ _within_cuts()) - 1, _card_features(tuple(sorted(board)))))


@lru_cache(maxsize=256)
def _card_features(board: Ranks) -> Floats:
    down, up = tables.counts(CELL_SIZE).T, _counted(board)
    shown = np.tile(_lowest(up, BOARD.stop - BOARD.start), (len(down), 1))
    return np.hstack((_lowest(down + up, LOW_SIZE), down, shown), dtype=np.float32)


@lru_cache(maxsize=4096)
def board_features(board: Ranks) -> Floats:
    up = _counted(board)
    return np.hstack((up[:TEN] > 0, _lowest(up, BOARD.stop - BOARD.start)), dtype=np.float32)


def deck_features(left: Integers) -> Floats:
    """From the unseen cards of each rank, along the last axis."""
    shares = left[..., :TEN] / left.sum(axis=-1, keepdims=True)
    return np.asarray(shares * RANK_COUNT - 1, np.float32)


def betting_features(
    boards: Sequence[Ranks], pot: float, stacks: Sequence[float], cap: int
) -> list[list[float]]:
    """For each of the players who can still bet. The first is the scale of the network's answer."""
    pot, lows = min(max(pot, LEAST_POT), MOST_POT), [low_of_ranks(board) for board in boards]
    best, runner_up, *_ = sorted(lows)
    most_matched, rivals = sorted(stacks)[-2], len(boards) - 1
    shared = log(pot) - 1, 2 / (1 + pot), 2 / min(cap, HIGHEST_CAP) - 0.5, rivals > 1, log(rivals)
    return [
        [
            *[min(stack, most_matched, most) / most for most in _STACKS],
            *shared,
            (low < runner_up) - (low > best),
        ]
        for stack, low in zip(stacks, lows, strict=True)
    ]
