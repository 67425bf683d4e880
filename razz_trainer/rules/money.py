"""Money is a whole number of the smallest chip, which is 1 or 0.01."""

from collections.abc import Iterable
from decimal import Decimal

CENT = Decimal("0.01")
LARGEST_AMOUNT = 10**12


def is_amount(value: Decimal) -> bool:
    return value.is_finite() and 0 <= value <= LARGEST_AMOUNT and value == value.quantize(CENT)


def decimals_of(amounts: Iterable[Decimal]) -> int:
    return 0 if all(amount == int(amount) for amount in amounts) else 2


def to_chips(amount: Decimal, decimals: int) -> int:
    return int(amount.scaleb(decimals))


def to_amount(chips: int, decimals: int) -> Decimal:
    return Decimal(chips).scaleb(-decimals)
