from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from razz_trainer.text.amounts import (
    AmountError,
    amount_label,
    read_amount,
    read_big_bets,
    respelled,
    result_label,
)
from razz_trainer.text.language import LANGUAGES, set_language


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("20", "20"),
        (" 25.15 ", "25.15"),
        ("$25.15", "25.15"),
        ("25,15 $", "25.15"),
        (".5", "0.5"),
        ("25,15 Kč", "25.15"),
        ("25,15kc", "25.15"),
        ("25,-", "25"),
        ("1.500,– Kč", "1500"),
        ("1,500", "1500"),
        ("1.500", "1500"),
        ("12,500 Kč", "12500"),
        ("1,50", "1.5"),
        ("1,500,000", "1500000"),
        ("1\xa0234,5", "1234.5"),
        ("1 000", "1000"),
        ("1,234.50", "1234.5"),
        ("1.234,50 €", "1234.5"),
    ],
)
def test_amounts_are_read_as_people_type_them(language, typed, meant):
    assert read_amount(typed) == Decimal(meant)


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "$",
        "ten",
        "-5",
        "0.125",
        "1,2,3",
        "1e3",
        "nan",
        "9" * 40,
        "1.000.5",
        "25 15",
        ",-",
        "Kč",
    ],
)
def test_what_is_not_an_amount_is_refused(typed):
    with pytest.raises(AmountError, match="amount"):
        read_amount(typed)


@pytest.mark.parametrize("typed", ["0,500", "0.500", ",500", "00,500", "1500,000", "1,5000"])
def test_three_decimals_are_never_taken_for_thousands(language, typed):
    with pytest.raises(AmountError):
        read_amount(typed)


def test_an_amount_is_respelled_in_the_language_in_force(czech):
    typed = ["1,500", "$0.5", "20", "2o"]
    assert [respelled(text) for text in typed] == ["1\xa0500", "0,50", "20", "2o"]


@pytest.mark.parametrize("reader", LANGUAGES)
@pytest.mark.parametrize("writer", LANGUAGES)
@given(chips=st.integers(0, 10**10), decimals=st.sampled_from([0, 2]))
def test_a_label_reads_back_as_its_amount(writer, reader, chips, decimals):
    set_language(writer)
    label = amount_label(chips, decimals)
    set_language(reader)
    assert read_amount(label) * 10**decimals == chips


def test_a_result_has_its_sign():
    assert [result_label(chips, 2) for chips in (123450, 0, -5)] == ["+1,234.50", "0.00", "−0.05"]


@pytest.mark.parametrize(
    ("typed", "meant"), [("0.125", 0.125), (" 0,125", 0.125), ("2,5", 2.5), ("1,000", 1000)]
)
def test_big_bets_can_have_three_decimals(typed, meant):
    assert read_big_bets(typed) == meant
