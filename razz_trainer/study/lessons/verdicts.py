"""The coach's verdicts on the plays that lessons ask for.

The coach needs NumPy and a moment to think, so `scripts/judge_lessons.py` asks it beforehand.
"""

import json
from collections.abc import Mapping
from functools import cache

import razz_resources
from razz_trainer.rules.hand import Hand
from razz_trainer.staging.story import write_actions

VERDICTS_FILE = razz_resources.ROOT / "lessons" / "verdicts.json"


def turn_key(hand: Hand) -> str:
    """The whole hand so far, so that a verdict cannot outlive a change to it."""
    return ", ".join((str(hand.starting_stacks), *write_actions(hand.steps, hand.stakes)))


def sound_moves(hand: Hand) -> list[str]:
    """The names of the moves that the coach calls no mistake."""
    return _verdicts()[turn_key(hand)]


@cache
def _verdicts() -> Mapping[str, list[str]]:
    verdicts: dict[str, list[str]] = json.loads(VERDICTS_FILE.read_text("utf-8"))
    return verdicts
