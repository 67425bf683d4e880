"""Questions that tests share, most of them as `razz drill --json` prints them."""

import json
from functools import cache
from random import Random

from click.testing import CliRunner

from razz_trainer.cli.main import razz
from razz_trainer.cli.wording import with_translated_help
from razz_trainer.drills.core.skill import LEVELS
from razz_trainer.rules.house import HOUSES

_HOUSES = ["cardroom", "online", "tournament"]
_HUNDREDS = {"spot-the-error": 4}  # a hand's errors are many


@cache
def worksheet(skill, level, count, house="cardroom"):
    # Worksheets of one seed would share their first draws, and count as fewer than they are.
    seed = 10 * level + _HOUSES.index(house)
    words = f"drill {skill} --level {level} --rules {house} --count {count} --seed {seed} --json"
    result = CliRunner().invoke(with_translated_help(razz), words, catch_exceptions=False)
    return [json.loads(line) for line in result.output.splitlines()]


def sample(skill):
    """Questions of all levels and houses."""
    parts = [(1, 20, "cardroom"), (2, 25, "cardroom"), (3, 35, "cardroom")]
    parts += [(3, 10, "online"), (3, 10, "tournament")]
    hundreds = _HUNDREDS.get(skill, 3)
    questions = [
        q for level, n, house in parts for q in worksheet(skill, level, n * hundreds, house)
    ]
    assert len(questions) == 100 * hundreds
    return questions


def of_level(skill, level):
    return [question for question in sample(skill) if question["level"] == level]


@cache
def one_of_each_trap(skill):
    rng, houses = Random(1), list(HOUSES.values())
    return [
        (trap, skill.make(level, rng.getrandbits(48), rng.choice(houses), trap))
        for level in LEVELS
        for trap in skill.traps[level]
        # A slow drill asks each trap at its first level only.
        if not (skill.slow and trap in skill.traps.get(level - 1, ()))
    ]
