from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from razz_trainer.text.amounts import AmountError, amount_label, read_amount, result_label


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("20", "20"),
        (" 25.15 ", "25.15"),
        ("$25.15", "25.15"),
        ("25,15 $", "25.15"),
        (".5", "0.5"),
        ("1,000", "1000"),
        ("1 000", "1000"),
        ("1,234.50", "1234.5"),
        ("1.234,50 €", "1234.5"),
    ],
)
def test_amounts_are_read_as_people_type_them(typed, meant):
    assert read_amount(typed) == Decimal(meant)


@pytest.mark.parametrize(
    "typed", ["", "$", "ten", "-5", "0.125", "1,2,3", "1e3", "nan", "9" * 40, "1.000.5"]
)
def test_what_is_not_an_amount_is_refused(typed):
    with pytest.raises(AmountError, match="amount"):
        read_amount(typed)


def test_a_point_before_three_digits_is_ambiguous():
    with pytest.raises(AmountError, match=r"1250 or 1\.25"):
        read_amount("1.250")


@given(st.integers(0, 10**10), st.sampled_from([0, 2]))
def test_a_label_reads_back_as_its_amount(chips, decimals):
    assert read_amount(amount_label(chips, decimals)) * 10**decimals == chips


def test_a_result_has_its_sign():
    assert [result_label(chips, 2) for chips in (123450, 0, -5)] == ["+1,234.50", "0.00", "−0.05"]
