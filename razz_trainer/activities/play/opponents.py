"""The bots of one practice hand, whose thinking can be done ahead, as a job."""

from collections.abc import Callable, Sequence
from random import Random

from razz_trainer.activities.jobs import Job, computation
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.seat_view import view_of
from razz_trainer.rules.steps import Play, Step
from razz_trainer.strategy.bots.roster import BOTS

# Each play is keyed by the steps that led to it, so that a stale one is never used.
Plays = dict[tuple[Step, ...], Play]


class Opponents:
    def __init__(self, bots: Sequence[str], seed: int) -> None:
        self._bots, self._seed = bots, seed
        self._plays: Plays = {}

    def has_decided(self, hand: Hand) -> bool:
        return hand.steps in self._plays

    def play(self, hand: Hand, seat: int) -> Play:
        if not self.has_decided(hand):
            # Each turn has its own dice, so a job that is dropped or repeated changes no game.
            rng = Random(self._seed + len(hand.steps))
            self._plays[hand.steps] = BOTS[self._bots[seat]](view_of(hand, seat), rng)
        return self._plays[hand.steps]

    def think_ahead(self, rehearse: "Callable[[Opponents], object]") -> Job[None]:
        """A job that runs `rehearse` against copies of these bots, and caches their decisions."""
        doubles = Opponents(self._bots, self._seed)
        return computation(doubles._plays_in, rehearse).then(self._plays.update)

    def _plays_in(self, rehearse: "Callable[[Opponents], object]") -> Plays:
        rehearse(self)
        return self._plays
