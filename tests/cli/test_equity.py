import pytest

from tests.cli.console import run


def test_two_hands_are_exact(capsys):
    [result] = run(capsys, "equity", "As 2d 3c", "4,5,6", "--json").objects
    first, second = result["players"]
    assert (result["exact"], result["error"], first["error"]) == (True, 0, 0)
    assert first["equity"] == pytest.approx(0.5285855480, abs=1e-10)
    assert first["win"] + first["tie"] + second["win"] == pytest.approx(1)


def test_people_get_a_table(capsys):
    lines = run(capsys, "equity", "A23", "678", "--dead", "AA", "--dead", "23").out.splitlines()
    assert lines[0].split() == ["Equity", "Win", "Tie"]
    assert lines[1].split()[:2] == ["A23", "69.86%"]
    assert lines[-1].startswith("Exact")


def test_a_community_card_plays_in_every_hand(capsys):
    [result] = run(capsys, "equity", "A234KK", "A234QQ", "--community", "5h", "--json").objects
    assert [player["tie"] for player in result["players"]] == [1, 1]


def test_a_full_table_is_sampled_and_shares_its_last_card(capsys):
    arguments = ["equity", "A23", *["xxx"] * 7, "--seed", "-3", "--error", "0.002"]
    first = run(capsys, *arguments).out
    assert "one community card" in first
    assert "Sampled" in first
    assert run(capsys, *arguments).out == first
    [result] = run(capsys, *arguments, "--json").objects
    assert (result["exact"], result["shared_seventh"]) == (False, True)
    assert 0 < result["error"] <= 0.002


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([], "Too few players"),
        (["AAA", "AA2"], "four cards"),
        (["A23", "[]7"], "empty"),
        (["A23", "456", "--error", "nan"], "standard error"),
        (["A23", "456", "--error", "0"], "standard error"),
    ],
)
def test_bad_input_gets_one_line(capsys, arguments, words):
    assert words in run(capsys, "equity", *arguments).error_line
