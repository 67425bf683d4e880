import os
import subprocess

import pytest

from tests.cli.console import RAZZ, run


def test_json_gives_each_low_and_the_winners(capsys):
    done = run(capsys, "rank", "5d7h8dTd3c9s2c", "8c9h7dAs5hJh6c", "--json")
    hands = [{"best": best, "name": "eight-seven low"} for best in ("87532", "8765A")]
    assert (done.status, done.objects, done.err) == (0, [{"hands": hands, "winners": [0]}], "")


@pytest.mark.parametrize(
    "hand",
    ["TdAs2c3h4h", "10d a♠ 2C 3♥ 4h", "td,as,2c,3h,4h", "10-A-2-3-4", "ta234", "T♦\ufe0f A 2 3 4"],
)
def test_cards_may_be_typed_in_any_usual_way(capsys, hand):
    assert run(capsys, "rank", hand, "--json").objects[0]["hands"][0]["best"] == "T432A"


@pytest.mark.parametrize(
    ("hand", "best", "name"),
    [
        ("A2345", "5432A", "five-four low, the wheel"),
        ("432AA", "AA432", "pair of aces"),
        ("22334", "33224", "two pair, threes and twos"),
        ("K6663", "666K3", "three sixes"),
        ("KK222", "222KK", "full house, twos over kings"),
        ("A9999", "9999A", "four nines"),
        ("9Q", "Q9", "queen-nine high"),
    ],
)
def test_a_low_is_listed_in_the_order_of_comparison_and_named(capsys, hand, best, name):
    assert run(capsys, "rank", hand, "--json").objects[0]["hands"] == [{"best": best, "name": name}]


@pytest.mark.parametrize(
    ("hands", "verdicts"),
    [(["AA", "QJ"], ["aces", "wins"]), (["A2345", "5432AK", "23456"], ["ties", "ties", "low"])],
)
def test_people_are_told_who_wins_or_ties(capsys, hands, verdicts):
    lines = run(capsys, "rank", *hands).out.splitlines()
    assert [line.split()[-1] for line in lines] == verdicts


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["As2x"], "“2x” is not a card"),
        (["As2c", "As3c"], "As is a duplicate"),
        (["AAAAA"], "only four cards"),
        (["A2345678"], "one to seven cards"),
        (["A234\n5678"], "one to seven cards"),
        ([""], "one to seven cards"),
        (["A2??"], "unknown card"),
        (["A23", "A2345"], "cannot be compared"),
        ([], "HANDS"),
        (["A2", "--rules", "home"], "cardroom"),
        (["A2", "--jsn"], "--jsn"),
    ],
)
def test_bad_input_is_one_line_that_names_the_cause(capsys, arguments, words):
    done = run(capsys, "rank", *arguments)
    assert words in done.error_line
    assert done.out == ""


def test_suits_can_be_printed_where_the_code_page_has_none():
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([*RAZZ, "rank", "A♠"], capture_output=True, env=environment, check=True)
    assert "A♠" in done.stdout.decode("utf-8")
