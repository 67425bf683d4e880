"""Records to test with, at 10/20 with an ante of 2 and a bring-in of 3."""

from pathlib import Path

import pytest

from razz_trainer.history.faults import RecordError
from razz_trainer.history.phh import read_record, read_tables
from razz_trainer.history.replay import replay
from razz_trainer.rules.house import HOUSES
from razz_trainer.text.errors import record_error_text

CASES = Path(__file__).parents[1] / "cases"
WORKED = (CASES / "worked-hand.phh").read_text("utf-8")
WORKED_STACKS = (11310, 8795, 9895)


def table(script, stacks=(100, 100, 100), **fields):
    return {
        "variant": "FR",
        "antes": [2] * len(stacks),
        "bring_in": 3,
        "small_bet": 10,
        "big_bet": 20,
        "starting_stacks": list(stacks),
        "actions": script.split(","),
    } | fields


def case(file, name):
    return dict(dict(read_tables((CASES / file).read_text("utf-8")))[name])


def result(fields, house=None):
    return replay(read_record(fields), HOUSES.get(house))


def results(text):
    return [result(fields) for _, fields in read_tables(text)]


def complaint(fields, house=None):
    """What the user is told about a hand that must be refused."""
    with pytest.raises(RecordError) as caught:
        result(fields, house)
    return record_error_text(caught.value)
