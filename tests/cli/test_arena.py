import json
import statistics
import tomllib

import pytest

from razz_trainer.cli.main import main
from razz_trainer.rules.play.intent import Intent


def arena(capsys, words):
    assert main(["arena", *words.split(), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_luck_cancels_between_equal_bots(capsys):
    result = arena(capsys, "caller caller caller --hands 31 --seed 1")
    assert result["hands"] == 33
    assert result["seats"] == [{"bot": "caller", "bb_per_100": 0, "error": 0}] * 3


def test_the_figures_are_those_of_the_hands_written(capsys, tmp_path):
    out = tmp_path / "hands.phhs"
    result = arena(capsys, f"beginner maniac --hands 40 --seed 2 --stack 3,0.5 --out {out}")
    hands = list(tomllib.loads(out.read_text(encoding="utf-8")).values())
    nets = []
    for hand in hands:
        seat = hand["players"].index("beginner")
        assert hand["starting_stacks"] == [60, 10]
        nets.append((hand["finishing_stacks"][seat] - hand["starting_stacks"][seat]) / 20 * 100)
    by_deal = [(one + other) / 2 for one, other in zip(nets[::2], nets[1::2], strict=True)]
    assert result["seats"][0]["bb_per_100"] == pytest.approx(statistics.mean(nets))
    assert result["seats"][0]["error"] == pytest.approx(statistics.stdev(by_deal) / 20**0.5)
    assert hands[0]["actions"][:2] == hands[1]["actions"][:2] != hands[2]["actions"][:2]
    assert main(["replay", str(out), "--rules", "cardroom"]) == 0


def test_a_seed_repeats_a_run(capsys):
    runs = [arena(capsys, f"regular ROCK --hands 30 --seed {seed}") for seed in (1, 1, 2)]
    assert runs[0] == runs[1] != runs[2]


@pytest.mark.parametrize(("option", "quick"), [("", True), ("--sixth", False)])
def test_the_expert_is_quick_unless_it_is_to_solve_sixth_street(capsys, monkeypatch, option, quick):
    asked = set()

    def expert(_view, _rng, _notes, quick):
        asked.add(quick)
        return Intent.FOLD

    monkeypatch.setattr("razz_trainer.strategy.bots.expert.expert", expert)
    arena(capsys, f"expert maniac --hands 2 --seed 1 {option}")
    assert asked == {quick}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("regular", "two to eight"),
        ("caller " * 9, "two to eight"),
        ("regular shark", "shark"),
        ("rock rock --hands 0", "--hands"),
        ("rock rock --stack 0", "not a stack"),
        ("rock rock --stack nan", "not a stack"),
        ("rock rock --stack lots", "lots"),
        ("rock rock --stack 1,2,3", "one a seat"),
        ("rock rock --out .", "not an ordinary file"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(capsys, words, cause):
    assert main(["arena", *words.split()]) != 0
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
