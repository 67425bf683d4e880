"""Every sentence must be fit to translate."""

import ast
from pathlib import Path
from string import Formatter

import pytest

ROOT = Path(__file__).parents[2]
SOURCES = sorted([*ROOT.glob("razz_trainer/**/*.py"), *ROOT.glob("ui/**/*.py")])
MESSAGE_ARGUMENTS = {"_": 1, "N_": 1, "ngettext": 2, "pgettext": 2}


def gettext_calls(node):
    return [
        call
        for call in ast.walk(node)
        if isinstance(call, ast.Call) and getattr(call.func, "id", None) in MESSAGE_ARGUMENTS
    ]


@pytest.fixture(scope="module")
def modules():
    return {path: ast.parse(path.read_text(encoding="utf-8")) for path in SOURCES}


def test_sentences_are_whole_literals_with_named_fields(modules):
    calls = [(path, call) for path, tree in modules.items() for call in gettext_calls(tree)]
    assert len(calls) > 300
    for path, call in calls:
        for argument in call.args[: MESSAGE_ARGUMENTS[call.func.id]]:
            assert isinstance(argument, ast.Constant), f"{path}:{call.lineno}"
            fields = [part[1] for part in Formatter().parse(argument.value) if part[1] is not None]
            assert all(field.isidentifier() for field in fields), f"{path}:{call.lineno}"


def test_no_sentence_is_translated_at_import(modules):
    for path, tree in modules.items():
        deferred = {
            call
            for node in ast.walk(tree)
            if isinstance(node, ast.FunctionDef | ast.Lambda)
            for call in gettext_calls(node)
        }
        at_import = set(gettext_calls(tree)) - deferred
        assert all(call.func.id == "N_" for call in at_import), path
