"""What a network is told about an ending, or about the deals that may follow it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fitting.spots import Ending
from razz_trainer.odds import tables
from razz_trainer.odds.ranges import CELL_SIZE
from razz_trainer.odds.tables import Floats, Integers
from razz_trainer.rules.cards import RANKS
from razz_trainer.solver.cards.final_lows import drawing_edges, final_levels, outlasts
from razz_trainer.solver.cards.holdings import Holdings
from razz_trainer.solver.fitted import features

# Holdings outside the range are learnt too, with this share of the weight.
_OUTSIDE = 0.2


class Sample(NamedTuple):
    """By case. All but the last two are then by player, and the first five then by holding."""

    holdings: Floats
    ranges: Floats
    leads: Floats
    gains: Floats  # what is to be learnt
    weights: Floats
    boards: Floats
    betting: Floats
    deck: Floats
    pot: Floats

    def answered(self, gains: Floats, chances: Floats) -> "Sample":
        """`gains` are times `chances`, which are 0 for a holding that the others rule out."""
        weights = self.weights * (chances > 1e-3)
        return self._replace(gains=(gains / np.maximum(chances, 1e-3))[None], weights=weights)

    def halved(self) -> "Sample":
        return Sample(*(each.astype(np.float16) for each in self))


def stacked(samples: Sequence[Sample]) -> list[Sample]:
    """One for each number of players, from two up."""
    return [
        Sample(
            *map(
                np.concatenate,
                zip(*(s for s in samples if s.leads.shape[1] == players), strict=True),
            )
        )
        for players in sorted({each.leads.shape[1] for each in samples})
    ]


def at_the_end(ending: Ending) -> Sample:
    """One case, just as the solver puts it to a network."""
    held = Holdings(np.array(ending.left), CELL_SIZE, ending.weights)
    ends = np.array([final_levels(board, CELL_SIZE, ending.left) for board in ending.boards])
    ranges = held.chances
    if len(ranges) == 2:
        edges = held.fits * drawing_edges(ending.boards, held)
        meets = ranges[::-1] @ held.fits + 1e-20
        leads = held.spread(2 * np.array([edges @ ranges[1], -ranges[0] @ edges]) / meets)
        ranges = ranges * meets / (ranges * meets).sum(axis=1, keepdims=True)
    else:
        leads = _leads((held.spread(ranges)[:, None] @ outlasts(ends))[:, 0], ends)
    case = Sample(
        np.array(list(map(features.holding_features, ending.boards, ends))),
        held.spread(ranges),
        leads,
        np.zeros_like(leads),
        held.spread(_weights(ranges, held.ways)),
        np.array(list(map(features.board_features, ending.boards))),
        np.array(features.betting_features(ending.boards, ending.pot, ending.stacks, ending.cap)),
        features.deck_features(held.left),
        np.array(ending.pot),
    )
    return Sample(*(each[None] for each in case))


def after_deals(ending: Ending, cards: Integers) -> Sample:
    """A case for each deal. `cards` is by deal and player.

    How a holding ends leaves the others' new cards in the deck, so that all deals share the work.
    """
    players, count = np.arange(len(ending.boards)), len(cards)
    dealt = (cards[..., None] == np.array(RANKS)).sum(axis=1)
    left = np.array(ending.left) - dealt
    ways = _ways(left)[:, None]
    ranges = (ending.weights * ways).astype(np.float32)
    ranges /= ranges.sum(axis=-1, keepdims=True)
    # By player and next card.
    larger = [final_levels(board, CELL_SIZE + 1, ending.left) for board in ending.boards]
    ends = np.array(larger).take(tables.grown(CELL_SIZE), 1)
    boards = [[(*board, rank) for rank in RANKS] for board in ending.boards]
    told = np.array(
        [list(map(features.holding_features, *each)) for each in zip(boards, ends, strict=True)]
    )
    shown = np.array([list(map(features.board_features, each)) for each in boards])
    ends = ends[players, cards - 1]
    leads = _leads(outlasts((ranges[:, :, None] @ ends)[:, :, 0]), ends)
    betting = [
        features.betting_features(
            [own[card - 1] for own, card in zip(boards, deal, strict=True)],
            ending.pot,
            ending.stacks,
            ending.cap,
        )
        for deal in cards.tolist()
    ]
    return Sample(
        told[players, cards - 1],
        ranges,
        leads,
        np.zeros_like(leads),
        _weights(ranges, ways),
        shown[players, cards - 1],
        np.array(betting),
        features.deck_features(left),
        np.full(count, ending.pot),
    )


def deal_chances(ending: Ending, cards: Integers) -> Floats:
    """By deal, player and holding: how likely it makes the deal, which was drawn blind."""
    left = np.array(ending.left)
    before = _ways(left[None])
    after = _ways(left - (cards[..., None] == np.array(RANKS)).sum(axis=1))[:, None]
    masses = (ending.weights * after).sum(axis=-1, keepdims=True)
    chances = after / np.maximum(before, 1) * masses.prod(axis=1, keepdims=True) / masses
    found: Floats = chances / np.maximum(chances.sum(axis=0), 1e-30)
    return found


def _ways(left: Integers) -> Floats:
    """By deck and holding."""
    (low, high), (_none, paired) = tables.cards_of(CELL_SIZE)
    found: Floats = left[:, low] * np.maximum(left[:, high] - paired, 0) / (1 + paired)
    return found


def _weights(ranges: Floats, ways: Floats) -> Floats:
    found: Floats = (1 - _OUTSIDE) * ranges + _OUTSIDE * ways / ways.sum(axis=-1, keepdims=True)
    return found


def _leads(beaten: Floats, ends: Floats) -> Floats:
    """`beaten` is by player and level, and `ends` by player, holding and level."""
    players = range(beaten.shape[-2])
    fields = np.stack([np.delete(beaten, n, axis=-2).prod(axis=-2) for n in players], axis=-2)
    found: Floats = 2 * (ends @ fields[..., None])[..., 0] - 1
    return found
