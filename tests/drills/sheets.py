"""Worksheets as `razz drill --json` prints them, for checks that use nothing of the engine."""

import json
from functools import cache

from click.testing import CliRunner

from razz_trainer.cli.main import razz
from razz_trainer.cli.wording import with_translated_help

_HOUSES = ["cardroom", "online", "tournament"]
# A question about a play costs a decision of the expert, and a hand's errors are many.
_HUNDREDS = {"third-street": 1, "fifth-street": 1, "spot-the-error": 4}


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
