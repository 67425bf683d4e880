"""The play that leads up to a question. The engine makes it, and replays it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import astuple, dataclass
from functools import lru_cache, reduce
from random import Random
from typing import Any

from razz_trainer.history.phh_actions import read_action, write_action
from razz_trainer.rules.cards import Card
from razz_trainer.rules.events import Move
from razz_trainer.rules.hand import Hand, Phase
from razz_trainer.rules.house import House
from razz_trainer.rules.play.betting import Choice, options
from razz_trainer.rules.play.dealer import dealer_step
from razz_trainer.rules.play.engine import apply, start
from razz_trainer.rules.stakes import STANDARD_STAKES, Stakes
from razz_trainer.rules.steps import Play, Step

WHOLE_STAKES = (
    STANDARD_STAKES,
    Stakes(1, 2, 6, 12),
    Stakes(3, 5, 20, 40),
    Stakes(5, 10, 30, 60),
)
CENT_STAKES = (Stakes(5, 50, 100, 200, 2), Stakes(25, 75, 200, 400, 2), Stakes(10, 25, 50, 100, 2))


@dataclass(frozen=True, slots=True)
class Story:
    stakes: Stakes
    stacks: tuple[int, ...]
    steps: tuple[Step, ...]


def story_of(hand: Hand) -> Story:
    return Story(hand.stakes, hand.starting_stacks, hand.steps)


@lru_cache(maxsize=8)
def hand_after(story: Story, house: House) -> Hand:
    return reduce(apply, story.steps, start(story.stakes, story.stacks, house))


def play_along(hand: Hand, deck: Sequence[Card], decide: Callable[[Hand], Play]) -> Iterator[Hand]:
    """The hand after each step, to its end."""
    while hand.phase is not Phase.OVER:
        hand = apply(hand, dealer_step(hand, deck) or decide(hand))
        yield hand


def whimsical(rng: Random, folds: float, wagers: float) -> Callable[[Hand], Play]:
    """A table that ignores its cards, and folds and wagers this often."""

    def decide(hand: Hand) -> Play:
        allowed, whim = options(hand), rng.random()
        if whim < wagers and isinstance(allowed.wager, Choice):
            return allowed.wager.step
        if whim > 1 - folds and isinstance(allowed.fold, Choice) and allowed.stay.move is Move.CALL:
            return allowed.fold.step
        return allowed.stay.step

    return decide


def story_to_json(story: Story) -> dict[str, Any]:
    return {
        "stakes": list(astuple(story.stakes)),
        "stacks": list(story.stacks),
        "actions": [write_action(step, story.stakes.decimals) for step in story.steps],
    }


def story_from_json(stored: Mapping[str, Any]) -> Story:
    stakes = Stakes(*stored["stakes"])
    steps = tuple(read_action(action, stakes.decimals) for action in stored["actions"])
    return Story(stakes, tuple(stored["stacks"]), steps)
