"""A solution at one turn, and its gist, as plain data. Importing this does not load NumPy."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, NamedTuple

from razz_trainer.odds.ranges import Ranks
from razz_trainer.rules.events import Move
from razz_trainer.rules.lows import LOW_SIZE, Kind, Low
from razz_trainer.rules.stakes import Street

# Less of a range than this is not worth a word.
SLIVER = 0.005
# A play is noise, and is never made, if it is rarer than the first of these. So is one that is
# rarer than the second, and worth less than the best by more than the solver's error.
RAREST, MIXED = 0.02, 0.15
ERROR = 0.05  # in big bets
# A wager with less equity than this is called a bluff.
BLUFF = 0.4
# A rule of thumb may misplace this much of the smaller of its two sides.
_LOOSEST_FIT = 0.35
# And it may misplace this much more, to name a rounder low.
_ROUNDING = 0.1
_MOSTLY = 0.75


def is_played(often: Any, loss: Any) -> Any:
    """Whether a play is more than noise. It takes two numbers, or two arrays."""
    return (often >= MIXED) | ((often >= RAREST) & (loss <= ERROR))


class Held(NamedTuple):
    down: Ranks
    low: Low  # so far
    share: float  # of the range that comes to this turn
    equity: float  # against the rival's
    policy: tuple[float, ...]  # by play
    values: tuple[float, ...]  # in big bets from here on

    def makes(self, play: int) -> bool:
        return bool(is_played(self.policy[play], max(self.values) - self.values[play]))


@dataclass(frozen=True, slots=True)
class Turn:
    street: Street
    player: int
    moves: tuple[Move, ...]
    hands: tuple[Held, ...]  # the strongest first

    @classmethod
    def ordered(
        cls, street: Street, player: int, moves: tuple[Move, ...], hands: Iterable[Held]
    ) -> "Turn":
        by_low = sorted(hands, key=lambda held: held.low)
        if street is not Street.SEVENTH:
            by_low.sort(key=lambda held: -held.equity)
        return cls(street, player, moves, tuple(by_low))

    def how_often(self, play: int) -> float:
        return sum(held.share * held.policy[play] for held in self.hands)


class Part(NamedTuple):
    """The hands that make one kind of play."""

    share: float  # of the range
    fits: bool  # whether they are simply the best hands, or for a bluff the worst
    ranks: Ranks = ()  # on seventh street, how the low starts that they are, or mostly are, within


class Gist(NamedTuple):
    facing_bet: bool
    value: Part
    bluff: Part
    going_on: Part  # against a bet: all hands that do not fold
    completes: bool = False  # whether a wager is the first full bet of third street


def gist_of(turn: Turn, own: Ranks | None = None) -> Gist:
    """Sum up a turn's strategy.

    A low that it names never puts the `own` holding on the wrong side.
    """
    hands, facing_bet = turn.hands, turn.moves[0] is Move.FOLD
    wagers = [held.policy[-1] * turn.moves[-1].is_wager for held in hands]
    value = [often * (held.equity >= BLUFF) for held, often in zip(hands, wagers, strict=True)]
    bluffs = [often - valued for often, valued in zip(wagers, value, strict=True)]
    stays = [1 - held.policy[0] if facing_bet else 0 for held in hands]
    bluff = _by_share(hands[::-1], bluffs[::-1])
    parts = _by_share(hands, value, bluff.share), bluff, _by_share(hands, stays)
    if turn.street is not Street.SEVENTH:
        return Gist(facing_bet, *parts, turn.moves[-1] in (Move.BRING_IN, Move.OPEN, Move.COMPLETE))
    return Gist(facing_bet, _by_low(hands, value, own), bluff, _by_low(hands, stays, own))


def _misplaced(hands: Sequence[Held], often: Sequence[float]) -> list[float]:
    """What a cut after each number of hands gets wrong. For none, that is the play's share."""
    pairs = list(zip(hands, often, strict=True))
    share = sum(held.share * each for held, each in pairs)
    return list(accumulate((held.share * (1 - 2 * each) for held, each in pairs), initial=share))


def _by_share(hands: Sequence[Held], often: Sequence[float], bluffs: float = 0) -> Part:
    """`bluffs` is the share that makes the same play for another reason."""
    share, *cuts = _misplaced(hands, often)
    return Part(share, min(cuts) <= _LOOSEST_FIT * min(share, 1 - share - bluffs) + SLIVER / 100)


def _by_low(hands: Sequence[Held], often: Sequence[float], own: Ranks | None) -> Part:
    share, *misplaced = _misplaced(hands, often)
    smaller = min(share, 1 - share)
    allowed = min(min(misplaced) + _ROUNDING * smaller, _LOOSEST_FIT * smaller)
    mine = next((place for place, held in enumerate(hands) if held.down == own), None)
    # A cut after a hand that is not in the range would name a low that the player cannot have.
    held = [n for n, each in enumerate(hands) if each.share > SLIVER / 100 or n == mine]
    for depth in 1, 2, LOW_SIZE:
        names = [(hands[place].low.kind, hands[place].low.ranks[:depth]) for place in held]
        cuts = [
            (misplaced[place], name[1])
            for place, name, after in zip(held, names, [*names[1:], None], strict=True)
            if name != after
            and name[0] is Kind.NO_PAIR
            and (mine is None or (mine <= place) == (often[mine] > 0.5))
        ]
        if cuts and min(cuts)[0] <= allowed:
            return Part(share, True, min(cuts)[1])
    so_far = accumulate(each.share * part for each, part in zip(hands, often, strict=True))
    low = next(
        each.low for each, part in zip(hands, so_far, strict=True) if part >= _MOSTLY * share
    )
    within = sum(
        h.share for h in hands if h.low.kind is low.kind and h.low.ranks[0] <= low.ranks[0]
    )
    # A low that most of the range is within would tell nothing.
    if low.kind is Kind.NO_PAIR and within < max(_MOSTLY, share + _ROUNDING):
        return Part(share, False, low.ranks[:1])
    return _by_share(hands, often)
