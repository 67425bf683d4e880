import subprocess
import tomllib
from decimal import Decimal

import pytest

from tests.cli.console import RAZZ, run
from tests.history.records import CASES, WORKED

WORKED_FILE = CASES / "worked-hand.phh"


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "hands.phhs").write_text(text, "utf-8")
        return tmp_path / "hands.phhs"

    return save


def test_json_gives_the_facts_of_a_hand_with_money_as_strings(capsys):
    done = run(capsys, "replay", WORKED_FILE, "--json")
    [hand] = done.objects
    money = [hand.pop("pot"), hand.pop("rake"), *hand.pop("won"), *hand.pop("stacks")]
    assert {type(amount) for amount in money} == {str}
    expected = ["25.15", "0", "25.15", "0", "0", "113.10", "87.95", "98.95"]
    assert list(map(Decimal, money)) == list(map(Decimal, expected))
    assert hand == {
        "id": None,
        "players": ["A", "B", "C"],
        "bring_in": 2,
        "first": {"4": 1, "5": 1, "6": 0, "7": 0},
        "show_order": [1, 0],
    }
    assert (done.status, done.err) == (0, "")


def test_people_get_the_hand_street_by_street_with_reasons(capsys):
    story = run(capsys, "replay", WORKED_FILE).out
    parts = [
        "Third street", "C is high with 8♠", "suits decide", "A completes to 1", "Fourth street",
        "B is first with 7-A", "lowest board", "Seventh street", "B shows first",
        "A wins 25.15 with 8-7-5-3-2", "113.10",
    ]  # fmt: skip
    places = [story.index(part) for part in parts]
    assert places == sorted(places)


def test_unnamed_players_are_called_by_their_seats(capsys):
    first = run(capsys, "replay", CASES / "legal.phhs", "--json").objects[0]
    assert first["players"] == ["Seat 1", "Seat 2", "Seat 3"]


def test_a_broken_rule_stands_in_its_hands_place_and_the_others_still_replay(capsys, saved):
    broken = WORKED.replace("'p1 cbr 1'", "'p1 cbr 1.5'")
    done = run(capsys, "replay", saved(f"[1]\n{broken}\n[2]\nhand = 42\n{WORKED}"), "--json")
    error, hand = done.objects
    assert "“p1 cbr 1.5” breaks rule 13" in error["error"]
    assert (done.status, hand["id"]) == (1, "42")


def test_every_illegal_case_is_named_by_its_action(capsys):
    cases = tomllib.loads((CASES / "illegal.phhs").read_text("utf-8")).values()
    for house in ("cardroom", "online"):
        done = run(capsys, "replay", CASES / "illegal.phhs", "--json", "--rules", house)
        for case, line in zip(cases, done.objects, strict=True):
            assert case["_rules"] != house or f"“{case['_fails_at']}”" in line["error"]


@pytest.mark.parametrize("options", [[], ["--json"]])
@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "no hand"),
        (WORKED[:200], "not valid TOML"),
        (WORKED.replace("big_bet", "big"), "“big_bet” is missing"),
        (WORKED.replace("[100,", "[0,"), "needs a stack"),
    ],
    ids=["empty", "cut off", "field", "stack"],
)
def test_a_bad_file_is_one_line_that_names_it_and_the_cause(capsys, saved, options, text, words):
    line = run(capsys, "replay", saved(text), *options).error_line
    assert "hands.phhs" in line
    assert words in line


def test_a_missing_file_does_not_stop_the_next(capsys, tmp_path):
    done = run(capsys, "replay", tmp_path / "gone.phh", WORKED_FILE, "--json")
    assert "gone.phh" in done.error_line
    assert [hand["pot"] for hand in done.objects] == ["25.15"]


def test_other_games_are_left_out_without_an_error(capsys, saved):
    path = saved(WORKED.replace("'FR'", "'F7S'"))
    assert run(capsys, "replay", path, "--json") == (0, "", "")
    assert "other games" in run(capsys, "replay", path).out


def test_a_name_cannot_steer_the_terminal(capsys, saved):
    done = run(capsys, "replay", saved(WORKED.replace("'A'", r'"\u001b[2JAnn"')))
    assert "Ann" in done.out
    assert "\x1b" not in done.out


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_a_closed_pipe_ends_the_run_quietly(saved, options):
    path = saved("".join(f"[{number}]\n{WORKED}\n" for number in range(1000)))
    command = [*RAZZ, "replay", path, *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""
