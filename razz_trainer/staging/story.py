"""The play that leads up to a question, in the form that is stored with it."""

from collections.abc import Iterable, Mapping
from dataclasses import astuple, dataclass
from functools import lru_cache
from typing import Any

from razz_trainer.history.phh_actions import read_action, write_action
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import House
from razz_trainer.rules.play.engine import start
from razz_trainer.rules.play.moments import Moment
from razz_trainer.rules.stakes import Stakes
from razz_trainer.rules.steps import Step
from razz_trainer.staging.stage import Stage


@dataclass(frozen=True, slots=True)
class Story:
    stakes: Stakes
    stacks: tuple[int, ...]
    steps: tuple[Step, ...] = ()


def story_of(hand: Hand) -> Story:
    return Story(hand.stakes, hand.starting_stacks, hand.steps)


@lru_cache(maxsize=8)
def hand_after(story: Story, house: House) -> Hand:
    return Stage(start(story.stakes, story.stacks, house)).take(*story.steps)


@lru_cache(maxsize=4)
def moments_in(story: Story, house: House) -> tuple[Moment, ...]:
    """Cut a story into the moments that a dealer would see. It may include illegal steps."""
    return tuple(Stage(start(story.stakes, story.stacks, house)).watch(story.steps))


def write_actions(steps: Iterable[Step], stakes: Stakes) -> list[str]:
    """Write steps as PHH actions."""
    return [write_action(step, stakes.decimals) for step in steps]


def read_actions(actions: Iterable[str], stakes: Stakes) -> tuple[Step, ...]:
    return tuple(read_action(action, stakes.decimals) for action in actions)


def story_to_json(story: Story) -> dict[str, Any]:
    return {
        "stakes": list(astuple(story.stakes)),
        "stacks": list(story.stacks),
        "actions": write_actions(story.steps, story.stakes),
    }


def story_from_json(stored: Mapping[str, Any]) -> Story:
    stakes = Stakes(*stored["stakes"])
    return Story(stakes, tuple(stored["stacks"]), read_actions(stored["actions"], stakes))
