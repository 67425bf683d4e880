"""The bots of one practice hand, whose thinking can be done ahead, on another thread."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, TypeVar

from razz_trainer.rules.hand import Hand
from razz_trainer.rules.seat_view import view_of
from razz_trainer.rules.steps import Play, Step
from razz_trainer.strategy.bots.roster import BOTS

Result = TypeVar("Result")
# Each under the steps that led to it, so that one which comes too late is never asked for.
Plays = dict[tuple[Step, ...], Play]


@dataclass(frozen=True, slots=True)
class Thought(Generic[Result]):
    """`work` changes nothing, and may run on any thread or be dropped. `keep` takes its result."""

    work: Callable[[], Result]
    keep: Callable[[Result], object]


class Opponents:
    def __init__(self, bots: Sequence[str], seed: int) -> None:
        self._bots, self._seed = bots, seed
        self._plays: Plays = {}

    def has_decided(self, hand: Hand) -> bool:
        return hand.steps in self._plays

    def play(self, hand: Hand, seat: int) -> Play:
        if not self.has_decided(hand):
            # Each turn has its own dice, so a thought that is dropped or repeated changes no game.
            rng = Random(self._seed + len(hand.steps))
            self._plays[hand.steps] = BOTS[self._bots[seat]](view_of(hand, seat), rng)
        return self._plays[hand.steps]

    def think_ahead(self, rehearse: "Callable[[Opponents], object]") -> Thought[Plays]:
        """`rehearse` plays against doubles of these bots, and what they decide is remembered."""

        def work() -> Plays:
            doubles = Opponents(self._bots, self._seed)
            rehearse(doubles)
            return doubles._plays

        return Thought(work, self._plays.update)
