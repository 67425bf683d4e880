"""Gaps, type sizes, corner radii and colours are named in one place, and spelt out nowhere else.

mypy holds the `gap` and `margins` of rows and columns, which take only a `Gap`.
"""

import ast
import re
from pathlib import Path

import pytest

import razz_ui
from razz_ui.design.theme import style_source

UI = Path(razz_ui.__file__).parent
COLOUR_FILES = {UI / "design" / "palette.py", UI / "table" / "colours.py"}
SOURCES = set(UI.rglob("*.py")) - COLOUR_FILES

COLOUR = re.compile(r"#[0-9a-fA-F]{6}|\brgba?\(\d|(?:color:|background:|solid) (?:black|white)\b")
# Padding on the right alone is the room for something that is drawn there.
LENGTH = re.compile(r"(?:font-size|radius|spacing|margin|padding(?!-right))[-\w]*:[^;]*?\dp[xt]")
# The arguments that are a gap, a type size or a colour, by the name of what is called.
NAMED_ARGUMENTS = {
    "setSpacing": slice(None),
    "setContentsMargins": slice(None),
    "setViewportMargins": slice(None),
    "setPixelSize": slice(None),
    "setPointSize": slice(None),
    "QColor": slice(None),
    "bold_font": slice(1, 2),
    "fit": slice(2, 3),
    "write": slice(3, 5),
}


def literals_in_style(text):
    return COLOUR.findall(text) + LENGTH.findall(text)


def literals_in_code(source):
    found = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            found += literals_in_style(node.value)
        elif isinstance(node, ast.Call):
            name = ast.unparse(node.func).rpartition(".")[2]
            arguments = node.args[NAMED_ARGUMENTS.get(name, slice(0))]
            if any(isinstance(each, ast.Constant) and each.value != 0 for each in arguments):
                found.append(ast.unparse(node))
    return found


def test_the_code_spells_out_no_gap_type_size_or_colour():
    found = {path: literals_in_code(path.read_text(encoding="utf-8")) for path in SOURCES}
    assert found
    assert {path: literals for path, literals in found.items() if literals} == {}


def test_the_style_sheet_spells_out_none():
    assert literals_in_style(style_source()) == []


@pytest.mark.parametrize(
    "source",
    [
        "layout.setSpacing(7)",
        "self.write(painter, box, text, 11.5, palette.TEXT)",
        "QColor(10, 20, 30)",
        "INK = '#102030'",
        "f'p {{ color: {ink}; font-size: 15px; }}'",
        "'td { padding: 0 6px; }'",
    ],
)
def test_a_literal_is_found(source):
    assert literals_in_code(source)
