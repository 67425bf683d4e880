import re
from datetime import date
from pathlib import Path

import pytest

from razz_trainer import library
from razz_trainer.activities.play.words import running_result
from razz_trainer.cli.main import main
from razz_trainer.rules.cards import parse_cards
from razz_trainer.text.amounts import amount_label
from razz_trainer.text.cards import card_name
from razz_trainer.text.language import best_language, set_language, translated
from razz_trainer.text.numbers import date_label, number_label, percent_label, signed_label

WORKED_HAND = str(Path(__file__).parents[1] / "cases" / "worked-hand.phh")


def figures():
    return [
        amount_label(123450, 2),
        number_label(-0.04, 1),
        signed_label(-1234.56, 1),
        percent_label(0.75),
        date_label(date(2026, 12, 5)),
    ]


def test_numbers_follow_the_language_and_never_break_across_lines():
    assert figures() == ["1,234.50", "0.0", "−1,234.6", "75%", "2026-12-05"]
    set_language("cs")
    czech = ["1 234,50", "0,0", "−1 234,6", "75 %", "5. 12. 2026"]
    assert figures() == [text.replace(" ", "\xa0") for text in czech]


def test_czech_has_three_plurals(czech):
    words = [running_result("+3", hands).split()[-1] for hands in (1, 2, 4, 5, 22)]
    assert words == ["handu", "handy", "handy", "hand", "hand"]


def test_a_suit_agrees_with_the_gender_of_its_rank(czech):
    names = [card_name(card) for card in parse_cards("AsKhQdJc7c")]
    assert names == [
        "pikové eso",
        "srdcový král",
        "kárová dáma",
        "křížový kluk",
        "křížová sedmička",
    ]


@pytest.mark.parametrize(
    ("hand", "name"),
    [
        ("87432", "low osmička-sedmička"),
        ("AA234", "pár es"),
        ("KKQQ2", "dva páry, králové a dámy"),
        ("JJJ23", "trojice kluků"),
        ("KKK22", "full house, trojice králů a pár dvojek"),
        ("QQQQ2", "čtveřice dam"),
    ],
)
def test_the_names_of_lows_are_declined(czech, hand, name):
    assert library.rank([hand]).hands[0].name == name


@pytest.mark.parametrize(
    ("wishes", "code"),
    [(["cs-CZ", "en"], "cs"), (["en-GB", "cs"], "en"), (["sk-SK", "cs"], "cs"), (["de"], "en")],
)
def test_the_first_wish_that_we_can_meet_wins(wishes, code):
    assert best_language(wishes) == code


def test_text_from_a_data_file_is_looked_up(czech):
    assert [translated(text) for text in ("Main pot", "", "Zzz")] == ["Hlavní bank", "", "Zzz"]


def razz(capsys, *words):
    main(words)
    return "".join(capsys.readouterr())


def test_the_console_speaks_english_unless_asked(capsys, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "cs")
    assert "A vyhrává 25,15 s" in razz(capsys, "replay", WORKED_HAND, "--lang", "cs")
    assert "A vyhrává 25,15 s" in razz(capsys, "--lang=CS", "replay", WORKED_HAND)
    assert "A wins 25.15 with" in razz(capsys, "replay", WORKED_HAND)
    assert razz(capsys, "rank", "--help").startswith("Usage:")


def test_json_keeps_its_numbers(capsys):
    czech = razz(capsys, "replay", WORKED_HAND, "--json", "--lang", "cs")
    assert '"25.15"' in czech
    assert czech == razz(capsys, "replay", WORKED_HAND, "--json")


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("--help", "Příkazy:"),
        ("arena --help", "výchozí: 1000"),
        ("rank", "Chybí argument"),
        ("rank --jsno A2345", "Volba '--jsno' neexistuje"),
        ("drill --count 0", "není v rozsahu"),
        ("drill --rules home", "není žádná z možností"),
        ("rank Zz", "není karta"),
    ],
)
def test_help_and_usage_errors_are_translated_too(capsys, words, expected):
    output = razz(capsys, *words.split(), "--lang", "cs")
    assert expected in " ".join(output.split())
    assert not re.search(r"\b(the|and|is|not|of)\b", output)
