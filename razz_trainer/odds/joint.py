"""Draws a holding from each of several ranges, with the exact chances of a real deck.

Each range proposes a holding on its own, and the proposals are accepted together in proportion
to the ways in which the deck can supply them. Tilting the proposals away from the ranks in demand
keeps many acceptable. Where few still are, the narrowest ranges are first merged into a table of
what they can hold together. Neither step changes the chances, only the speed.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from razz_trainer.odds.checks import COPIES
from razz_trainer.odds.ranges import Range
from razz_trainer.odds.tables import RANK_COUNT, Floats, Integers, counts, orders, ways

_TRIAL = 4096
_LOW_ACCEPTANCE = 0.03
_MOST_PAIRS = 1_500_000
_TILTING_ROUNDS = 12
_DIGITS = (COPIES + 1) ** np.arange(RANK_COUNT)


@dataclass(frozen=True, slots=True)
class _Single:
    seat: int
    holdings: Integers
    used: Integers  # [rank, choice]
    weights: Floats  # [choice], for one order of real cards

    def unfold(self, choices: Integers, rng: np.random.Generator) -> dict[int, Integers]:
        return {self.seat: self.holdings.take(choices)}


@dataclass(frozen=True, slots=True)
class _Merged:
    """A choice is a set of cards that the parts hold between them, split in one of some ways."""

    parts: tuple["_Group", _Single]
    splits: tuple[Integers, Integers]  # [split]: the choice of each part
    edges: Floats  # [split]: the splits of choice n divide the stretch from n to n + 1
    used: Integers
    weights: Floats

    def unfold(self, choices: Integers, rng: np.random.Generator) -> dict[int, Integers]:
        split = self.edges.searchsorted(choices + rng.random(len(choices)), "right") - 1
        first, second = (
            part.unfold(own.take(split), rng)
            for part, own in zip(self.parts, self.splits, strict=True)
        )
        return first | second


_Group = _Single | _Merged


class JointRanges:
    def __init__(self, ranges: Sequence[Range], left: Integers, rng: np.random.Generator) -> None:
        self._left, self._rng = left, rng
        singles = [_single(seat, each, left) for seat, each in enumerate(ranges)]
        # [rank, copies]: the ordered ways to deal that many, and none past the last.
        self._deals = np.ones((RANK_COUNT, COPIES + 2))
        self._deals[:, 1:] = np.maximum(left[:, None] - np.arange(COPIES + 1), 0).cumprod(axis=1)
        self._aim(singles)
        if self._acceptance < _LOW_ACCEPTANCE:
            self._aim(_merge_narrowest(singles, left))

    def draw(self, count: int) -> tuple[list[Integers], Integers]:
        """About `count` deals: each range's holdings, and [rank, deal] the cards they use."""
        choices, used, chances = self._propose(int(count / max(self._acceptance, _LOW_ACCEPTANCE)))
        accepted = np.flatnonzero(self._rng.random(len(chances)) < chances)
        found: dict[int, Integers] = {}
        for group, own in zip(self._groups, choices, strict=True):
            found |= group.unfold(own.take(accepted), self._rng)
        return [found[seat] for seat in sorted(found)], used.take(accepted, axis=1)

    def _aim(self, groups: Sequence[_Group]) -> None:
        self._groups = groups
        if len(groups) == 1:
            [group] = groups
            dealt = np.take_along_axis(self._deals, group.used, axis=1).prod(axis=0)
            self._chances = [_normalised(group.weights * dealt)]
            self._accept = np.ones_like(self._deals)
        else:
            tilt = self._tilt()
            self._chances = [_tilted(group, tilt) for group in groups]
            accept = self._deals / tilt[:, None] ** np.arange(COPIES + 2)
            self._accept = accept / accept.max(axis=1, keepdims=True)
        self._acceptance = float(self._propose(_TRIAL)[2].mean())

    def _tilt(self) -> Floats:
        """[rank]: about the copies that are left once the ranges have had their share."""
        tilt = self._left + 0.5
        for _ in range(_TILTING_ROUNDS):
            demand = np.sum([group.used @ _tilted(group, tilt) for group in self._groups], axis=0)
            spare = self._left - demand
            # A rank that is asked for more often than it exists grows dearer each round.
            target = np.where(spare > -0.25, spare + 0.5, tilt / 8)
            tilt = np.sqrt(tilt * np.minimum(target, np.maximum(self._left, 1)))
        return tilt

    def _propose(self, count: int) -> tuple[list[Integers], Integers, Floats]:
        choices: list[Integers] = []
        used = np.zeros((RANK_COUNT, count), np.uint8)
        for group, chances in zip(self._groups, self._chances, strict=True):
            # Counting and shuffling is quicker than a search for each.
            own = np.repeat(np.arange(len(chances)), self._rng.multinomial(count, chances))
            self._rng.shuffle(own)
            choices.append(own)
            used += group.used.take(own, axis=1)
        accept = np.ones(count)
        for row, copies in zip(self._accept, used, strict=True):
            accept *= row.take(copies, mode="clip")
        return choices, used, accept


def _normalised(weights: Floats) -> Floats:
    return weights / float(weights.sum())


def _tilted(group: _Group, tilt: Floats) -> Floats:
    return _normalised(group.weights * np.exp(np.log(tilt) @ group.used))


def _single(seat: int, down: Range, left: Integers) -> _Single:
    weights = np.array(down.weights)
    live = np.flatnonzero((weights > 0) & (ways(left, down.size) > 0))
    own = weights[live] / weights[live].max() / orders(down.size)[live]
    return _Single(seat, live, counts(down.size)[:, live], own)


def _merge_narrowest(singles: Sequence[_Single], left: Integers) -> list[_Group]:
    first, *others = sorted(singles, key=lambda single: int(left @ single.used.any(axis=1)))
    groups: list[_Group] = [first]
    for single in others:
        if len(groups[-1].weights) * len(single.weights) <= _MOST_PAIRS:
            groups[-1] = _merge(groups[-1], single, left)
        else:
            groups.append(single)
    return groups


def _merge(group: _Group, single: _Single, left: Integers) -> _Merged:
    fits = np.ones((len(group.weights), len(single.weights)), bool)
    for rank in range(RANK_COUNT):
        fits &= group.used[rank, :, None] + single.used[rank] <= int(left[rank])
    first, second = np.nonzero(fits)
    keys = (_DIGITS @ group.used)[first] + (_DIGITS @ single.used)[second]
    order = np.argsort(keys)
    first, second, is_new = first[order], second[order], np.diff(keys[order], prepend=-1) > 0
    starts, choice = np.flatnonzero(is_new), np.cumsum(is_new) - 1
    each = group.weights[first] * single.weights[second]
    weights = np.add.reduceat(each, starts)
    chances = each / weights[choice]
    before = np.cumsum(chances) - chances
    edges = choice + np.minimum(before - before[starts][choice], 1)
    used = group.used[:, first[starts]] + single.used[:, second[starts]]
    return _Merged((group, single), (first, second), edges, used, _normalised(weights))
