from itertools import combinations

import pytest

from tests.cli.console import run
from tests.solver.real_cards import ORDER, RealGame, endings


def solved(capsys, words):
    [found] = run(capsys, "solve", *words.split(), "--json").objects
    return found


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
    assert found["exact"] is True
    assert found["exploitability"] <= 0.001
    assert found["value"] == pytest.approx([real.value(), 4.5 - real.value()], abs=0.009)


@pytest.mark.parametrize(
    ("boards", "exact"), [("35 24", False), ("357 248", False), ("357Q 248K", True)]
)
def test_nodes_has_every_line_and_every_holding_that_the_cards_allow(capsys, boards, exact):
    first, second = boards.split()
    found = solved(capsys, f"[6-]{first} Ax{second} --pot 3 --dead 22666 --cap 2")
    lines = {line[:end] for line, _paid, _folded in endings(2) for end in range(len(line))}
    assert set(found["nodes"]) == set(map(" ".join, lines))
    deck = [rank for rank in ORDER for _ in range(4 - f"{boards}22666".count(rank))]
    dealt = set(map("".join, combinations(deck, 2)))
    ranges = (
        dealt & set(map("".join, combinations("A23456", 2))),
        {down for down in dealt if "A" in down},
    )
    for line in lines:
        node = found["nodes"][" ".join(line)]
        assert set(node) == ranges[len(line) % 2]
        assert [sum(mix.values()) for mix in node.values()] == pytest.approx([1] * len(node), 1e-5)
    assert found["exact"] is exact


def test_on_third_street_the_first_hand_brings_it_in(capsys):
    nodes = solved(capsys, "xxK xx5 --cap 2")["nodes"]
    assert {line: list(node["A2"]) for line, node in nodes.items()} == {
        "": ["bring-in", "complete"],
        "bring-in": ["fold", "call", "complete"],
        "bring-in complete": ["fold", "call", "raise"],
        "bring-in complete raise": ["fold", "call"],
        "complete": ["fold", "call", "raise"],
        "complete raise": ["fold", "call"],
    }


@pytest.mark.parametrize(
    ("options", "pot"), [("", 0.2), ("--ante 0,125", 0.25), ("--ante 0", 0), ("--pot 0.8", 0.8)]
)
def test_the_pot_on_third_street_is_two_antes_unless_it_is_given(capsys, options, pot):
    found = solved(capsys, f"A2K 345 --stack 0.1 {options}")
    assert sum(found["value"]) == pytest.approx(pot, abs=1e-4)


@pytest.mark.parametrize(
    ("bring_in", "plays"), [(0.2, ["bring-in", "complete"]), (0.3, ["bring-in"])]
)
def test_a_stack_that_only_covers_the_bring_in_cannot_complete(capsys, bring_in, plays):
    found = solved(capsys, f"A2K 345 --stack 0.3 --bring-in {bring_in}")
    assert list(found["nodes"][""]["A2"]) == plays


def test_a_forced_play_gets_no_rule_of_thumb(capsys):
    told = run(capsys, "solve", "A2K", "345", "--stack", 0.15).out
    assert "Bring it in 100%\n\n" in told


@pytest.mark.parametrize(("hands", "bets"), [("A235 A246", 2), ("A2357 A2468", 1)])
def test_a_big_bet_is_two_bets_on_fourth_street_and_one_on_fifth(capsys, hands, bets):
    nodes = solved(capsys, f"{hands} --pot 3 --stack 1")["nodes"]
    assert [line for line in nodes if line.startswith("bet")] == ["bet", "bet raise"][:bets]


def test_people_are_told_when_later_streets_are_estimated(capsys):
    fifth, sixth = (
        run(capsys, "solve", "--pot", 3, *hands.split()).out
        for hands in ("A2357 A2468", "A2357K A2468K")
    )
    assert "estimate" in fifth
    assert "estimate" not in sixth


def test_people_get_a_sentence_a_turn_and_the_limits_of_a_solution(capsys):
    told = run(capsys, "solve", "--pot", 4, "[A23,JQK]4567", "88T9456", "--rules", "cardroom").out
    for words in "expects 2.40 big bets", "Bet a wheel", "only as good as its ranges", "has no cap":
        assert words in told


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--pot 5 xx5679", "exactly two hands"),
        ("xK x5", "Hand 1 has too few cards"),
        ("--pot 5 xx5679 xxx48TJ", "same street"),
        ("--pot 5 xx5679 xxx48T", "Hand 2 must end in its up cards"),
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
        ("xx56 xx48", "--pot"),
        ("xx56 xx48 --pot 1 --ante 0.1", "for third street"),
        ("xx56 xx48 --pot 1 --bring-in 0.1", "for third street"),
        ("xxK xx5 --pot 1 --ante 0.1", "not both"),
        ("xxK xx5 --ante -1", "ante must be"),
        ("xxK xx5 --ante nan", "ante must be"),
        ("xxK xx5 --bring-in 0", "bring-in must be"),
        ("xxK xx5 --bring-in 0.5", "bring-in must be"),
    ],
)
def test_an_impossible_spot_is_one_line_that_names_the_cause(capsys, arguments, words):
    assert words in run(capsys, "solve", *arguments.split()).error_line
