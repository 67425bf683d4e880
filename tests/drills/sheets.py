"""Worksheets as `razz drill --json` prints them, for checks that use nothing of the engine."""

import json
from functools import cache

from click.testing import CliRunner

from razz_trainer.cli.main import razz
from razz_trainer.cli.wording import with_translated_help


@cache
def worksheet(skill, level, count, house="cardroom"):
    words = f"drill {skill} --level {level} --rules {house} --count {count} --seed 1 --json"
    result = CliRunner().invoke(with_translated_help(razz), words, catch_exceptions=False)
    return [json.loads(line) for line in result.output.splitlines()]


def thousand(skill):
    """Over all levels and houses."""
    parts = [(1, 200, "cardroom"), (2, 250, "cardroom"), (3, 350, "cardroom")]
    parts += [(3, 100, "online"), (3, 100, "tournament")]
    questions = [question for part in parts for question in worksheet(skill, *part)]
    assert len(questions) == 1000
    return questions
