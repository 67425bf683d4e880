"""The hands in this folder carry their own expected results, in the fields that start with `_`."""

import re
import tomllib
from dataclasses import asdict
from decimal import Decimal
from pathlib import Path

import pytest

from razz_trainer.history.faults import RecordError
from razz_trainer.history.formats.phh import read_record
from razz_trainer.history.replay import replay
from razz_trainer.library import facts_of
from razz_trainer.rules.house import HOUSES
from razz_trainer.text.hands.errors import record_error_text
from tests.history.records import read_tables

HERE = Path(__file__).parent
REAL_HANDS = HERE.parents[2] / "shared" / "hands" / "phh"


def cases(name):
    tables = tomllib.loads((HERE / name).read_text("utf-8"), parse_float=Decimal)
    return pytest.mark.parametrize("case", tables.values(), ids=list(tables))


def facts(table, house):
    return asdict(facts_of(replay(read_record(table), house)))


@cases("legal.phhs")
def test_a_legal_hand_gives_its_expected_result(case):
    found = facts(case, HOUSES[case["_rules"]])
    found["first"] = {str(street): seat for street, seat in found["first"].items()}
    for key, expected in case["_expect"].items():
        assert found[key] == (tuple(expected) if isinstance(expected, list) else expected), key


@cases("legal.phhs")
def test_a_legal_hand_also_replays_with_no_house_named(case):
    stacks = case["_expect"]["stacks"]
    assert list(facts(case | {"finishing_stacks": stacks}, None)["stacks"]) == stacks


@cases("illegal.phhs")
def test_an_illegal_hand_fails_at_its_action_and_names_the_rule(case):
    record = read_record(case)
    with pytest.raises(RecordError) as caught:
        replay(record, HOUSES[case["_rules"]])
    assert caught.value.where == case["_fails_at"]
    message = record_error_text(caught.value)
    assert case["_fails_at"] in message
    rule = re.search(r"rule \d+", case["_about"])
    assert (f"{rule[0]}." if rule else "rule") in message


@pytest.mark.parametrize("house", [None, *HOUSES.values()])
def test_the_worked_hand(house):
    [(_, table)] = read_tables((HERE / "worked-hand.phh").read_text("utf-8"))
    assert facts(table, house) == {
        "id": None,
        "players": ("A", "B", "C"),
        "bring_in": 2,
        "first": {4: 1, 5: 1, 6: 0, 7: 0},
        "show_order": (1, 0),
        "pot": Decimal("25.15"),
        "rake": 0,
        "won": (Decimal("25.15"), 0, 0),
        "stacks": (Decimal("113.10"), Decimal("87.95"), Decimal("98.95")),
    }


@pytest.mark.skipif(not REAL_HANDS.is_dir(), reason="the real hands are kept outside the project")
@pytest.mark.parametrize("house", [None, HOUSES["tournament"]])
def test_real_hands_reach_their_finishing_stacks(house):
    paths = sorted(REAL_HANDS.glob("*.phh"))
    assert paths
    for path in paths:
        [(_, table)] = read_tables(path.read_text("utf-8"))
        # Withheld, so that the engine must reach them itself.
        expected = table.pop("finishing_stacks")
        assert list(facts(table, house)["stacks"]) == expected, path.name
