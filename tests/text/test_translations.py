"""Every message has a sound translation. scripts/translations.py says what to mend."""

import ast
import gettext
import re
from io import BytesIO

import pytest
from babel.messages import Catalog

from scripts import translations

SEAT = "Seat {number} wins."
CARDS = ("{count} card", "{count} cards")
CZECH_CARDS = ("{count} karta", "{count} karty", "{count} karet")


@pytest.fixture(scope="module")
def source():
    return translations.extract()


@pytest.fixture(scope="module", params=translations.TRANSLATED)
def catalog(request):
    return translations.read_catalog(request.param)


def test_messages_come_from_the_core_the_window_the_help_and_the_lessons(source):
    for message in ("Main pot", "Ties by suit", "Deal me in", "The house rules.", "Usage:"):
        assert message in source
    assert any(name.endswith(".toml") for each in source for name, _ in each.locations)


def test_every_message_is_translated_soundly(catalog, source):
    assert list(translations.faults(catalog, source)) == []


def test_the_compiled_catalog_is_up_to_date(catalog):
    path = translations.po_path(str(catalog.locale)).with_suffix(".mo")
    assert sentences(path.read_bytes()) == sentences(translations.compiled(catalog))


def sentences(compiled):
    """Without the header, which names the version of Babel."""
    return gettext.GNUTranslations(BytesIO(compiled))._catalog | {"": ""}


def small(seat="Hráč {number} vyhrává.", cards=CZECH_CARDS, flags=()):
    english, czech = Catalog(), Catalog("cs")
    english.add(SEAT)
    english.add(CARDS)
    czech.fuzzy = False
    czech.add(SEAT, seat, flags=flags)
    czech.add(CARDS, cards)
    return czech, english


def kinds(czech, english):
    return [fault.partition(":")[0] for fault in translations.faults(czech, english)]


@pytest.mark.parametrize(
    ("damage", "found"),
    [
        ({}, []),
        ({"seat": ""}, ["missing"]),
        ({"cards": (*CZECH_CARDS[:2], "")}, ["missing"]),
        ({"flags": ["fuzzy"]}, ["fuzzy"]),
        ({"seat": "Hráč {číslo} vyhrává."}, ["unknown field"]),
        ({"seat": "Hráč vyhrává."}, ["lost field"]),
        ({"cards": (*CZECH_CARDS[:2], "karet")}, ["lost field"]),
        ({"seat": "Hráč {number vyhrává."}, ["unmatched brace"]),
        ({"cards": CZECH_CARDS[:2]}, ["wrong number of plural forms"]),
    ],
)
def test_a_damaged_translation_is_found(damage, found):
    assert kinds(*small(**damage)) == found


def test_a_reworded_sentence_loses_its_translation_and_the_others_keep_theirs(tmp_path):
    czech, english = small()
    english.delete(SEAT)
    english.add("Seat {number} wins!")
    assert kinds(czech, english) == ["missing", "obsolete"]
    translations.update(czech, english)
    assert kinds(czech, english) == ["missing"]
    translations.save(czech, tmp_path / "cs.po")
    saved = gettext.GNUTranslations(BytesIO((tmp_path / "cs.mo").read_bytes()))
    assert saved.ngettext(*CARDS, 5) == "{count} karet"


def test_the_same_words_in_another_context_need_their_own_translation():
    czech, english = small()
    english.add(SEAT, context="a headline")
    assert kinds(czech, english) == ["missing"]


def test_an_edit_makes_the_compiled_catalog_stale():
    before, after = small()[0], small(seat="Vyhrává hráč {number}.")[0]
    assert sentences(translations.compiled(before)) != sentences(translations.compiled(after))


def test_no_message_hides_in_an_f_string_where_babel_would_miss_it():
    files = [*translations.ROOT.glob("razz_trainer/**/*.py"), *translations.ROOT.glob("ui/**/*.py")]
    hidden = [
        (file.name, call.lineno)
        for file in files
        for text in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(text, ast.JoinedStr)
        for call in ast.walk(text)
        if isinstance(call, ast.Call) and re.fullmatch(r"N?_|n?p?gettext", ast.unparse(call.func))
    ]
    assert hidden == []
