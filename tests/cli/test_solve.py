import pytest

from tests.cli.console import run
from tests.solver.real_cards import RealGame


def test_json_has_a_strategy_that_brute_force_cannot_beat(capsys):
    ranges = [{"A23": 1, "A24": 1, "28K": 0.5, "TQQ": 1}, {"A35": 1, "A2J": 1, "TJK": 1}]
    hands = "[A23,a-2-4,28K:50%,Q10Q] 5 6 7 9", "[A35,A2J,TJK]4789"
    [found] = run(
        capsys, "solve", "--pot", "4,5", *hands, "--dead", "2", "--cap", 2, "--json"
    ).objects
    assert list(found["nodes"]) == ["", "check", "check bet", "check bet raise", "bet", "bet raise"]
    assert list(found["nodes"]["bet"]["A35"]) == ["fold", "call", "raise"]
    real = RealGame(["5679", "4789"], "2", ranges, 4.5, 2)

    def strategy(known, play):
        return found["nodes"][" ".join(known[2])][known[0]][play]

    best = [real.best_response(player, strategy) for player in (0, 1)]
    assert (sum(best) - 4.5) / 9 == pytest.approx(found["exploitability"], abs=1e-5)
    assert found["exploitability"] <= 0.001
    assert found["value"] == pytest.approx([real.value(), 4.5 - real.value()], abs=0.009)


def test_people_get_a_sentence_a_turn_and_the_limits_of_a_solution(capsys):
    told = run(capsys, "solve", "--pot", 4, "[A23,JQK]4567", "88T9456", "--rules", "cardroom").out
    for words in "expects 2.40 of", "Bet a wheel", "only as good as its ranges", "has no cap":
        assert words in told


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--pot 5 xx5679", "exactly two hands"),
        ("--pot 5 xx567 xx48T", "only sixth and seventh"),
        ("--pot 5 xx5679 xxx48TJ", "same street"),
        ("--pot 5 xx5679 xxx48T", "Hand 2 needs a board"),
        ("--pot 5 xxxx5679 xxx48TJ", "too many cards"),
        ("--pot 5 xx5555 xx5678", "only four cards"),
        ("--pot 5 [AA]AAA9 xx5678", "range of hand 1 is empty"),
        ("--pot 5 [AA]A239 [AA]5678", "cannot hold together"),
        ("--pot 5 xx5679 xx48TJ --dead " + "x" * 39, "community card"),
        ("--pot 0 xx5679 xx48TJ", "pot must be"),
        ("--pot nan xx5679 xx48TJ", "pot must be"),
        ("--pot much xx5679 xx48TJ", "not an amount"),
        ("--pot 5 --stack -1 xx5679 xx48TJ", "stack must be"),
        ("--pot 5 --cap 11 xx5679 xx48TJ", "from 1 to 10"),
        ("xx5679 xx48TJ", "--pot"),
    ],
)
def test_an_impossible_spot_is_one_line_that_names_the_cause(capsys, arguments, words):
    assert words in run(capsys, "solve", *arguments.split()).error_line
