import doctest
import subprocess
import sys
from decimal import Decimal
from pathlib import Path

import pytest

import razz_trainer
from tests.history.records import CASES, WORKED

MANUAL = Path(__file__).parents[1] / "docs" / "library.md"


def test_the_manuals_example_runs():
    text = MANUAL.read_text("utf-8").replace("```", "")
    example = doctest.DocTestParser().get_doctest(text, {}, MANUAL.name, str(MANUAL), 0)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.parametrize("name", razz_trainer.__all__)
def test_every_offered_name_exists_and_is_in_the_manual(name):
    assert getattr(razz_trainer, name).__name__ == name
    assert f"`{name}" in MANUAL.read_text("utf-8")


def test_other_names_are_not_offered():
    assert not hasattr(razz_trainer, "facts_of")


def test_replay_gives_exact_money():
    [hand] = razz_trainer.replay(WORKED, rules="Online")
    assert hand.stacks == (Decimal("113.10"), Decimal("87.95"), Decimal("98.95"))


def test_equity_takes_dead_cards_by_name():
    result = razz_trainer.equity(["A23", "678"], dead="AA23")
    assert (round(result.players[0].equity, 5), result.error) == (0.69856, 0)


@pytest.mark.parametrize(
    ("function", "arguments", "words"),
    [
        ("rank", ["A2345"], "a list"),
        ("rank", [[]], "a list"),
        ("rank", [["A234\n5678"]], "one to seven cards"),
        ("equity", ["A23"], "a list"),
        ("equity", [["A23", 456]], "a list"),
        ("equity", [["A23", "456"], ["K"]], "as text"),
        ("equity", [["A23", "456"], "AAAA"], "four cards"),
        ("equity", [["A23", "[A2\n3"]], "bracket"),
        ("replay", [""], "no hand"),
        ("replay", [WORKED, "home"], "cardroom, online, tournament"),
        ("replay", [WORKED.replace("'p3 pb'", r'"p3\nf"')], "rule 9"),
        ("replay", [f"[1]\n{WORKED}\n[2]\n{WORKED.replace('p3 pb', 'p3 f')}"], "[2] “p3 f”"),
    ],
    ids=range(12),
)
def test_bad_input_is_an_input_error_of_one_line(function, arguments, words):
    with pytest.raises(razz_trainer.InputError) as caught:
        getattr(razz_trainer, function)(*arguments)
    [line] = str(caught.value).splitlines()
    assert words in line


def test_neither_the_library_nor_the_console_imports_qt():
    program = """
import sys, razz_trainer
from razz_trainer.cli.main import main
razz_trainer.rank(["A2345"])
assert main(["rank", "A2345"]) == main(["replay", sys.argv[1]]) == 0
print([name for name in sys.modules if name.startswith(("PySide", "shiboken", "razz_ui"))])
"""
    command = [sys.executable, "-c", program, CASES / "worked-hand.phh"]
    done = subprocess.run(command, capture_output=True, check=True)
    assert done.stdout.splitlines()[-1] == b"[]"
