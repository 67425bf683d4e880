"""Amounts and cards, as rooms write them."""

import re
from decimal import Decimal

from razz_trainer.history.details import CURRENCY_SYMBOLS
from razz_trainer.history.faults import HistoryFault, RecordError
from razz_trainer.rules.cards import CardError, Cards, parse_recorded_cards
from razz_trainer.rules.money import is_amount

# Names that read alike in two code pages leave the sign beside them in doubt.
_MISREAD_SIGNS = {"Ł": "£", "Ј": "£", "Ђ": "€", "ˆ": "€"}
_SIGNS = "$¢£¥元￥\u20a0-\u20c0" + "".join(_MISREAD_SIGNS)
_LETTERS = r"Rs\.?|Kč|zł|kr|USD|EUR|GBP|CAD|AUD|INR|CNY|CZK|RUB"
_BEFORE = rf"(?:(?:US|[ACRT])?[{_SIGNS}]|{_LETTERS})"
_AFTER = rf"(?:[{_SIGNS}]|{_LETTERS})"
# India groups its larger figures by two.
_GROUPED = r"[1-9]\d{0,2}(?:(?:,\d\d\d?){0,4},\d{3}|(?:\.\d{3}){1,4}|(?: \d{3}){1,4})"
_NUMBER = rf"(?:{_GROUPED}|\d{{1,13}})(?:[.,]\d\d?)?"
SUM = rf"(?:{_BEFORE} ?)?{_NUMBER}(?: ?{_AFTER}|[KM]\b)?"
AMOUNT = rf"(?P<amount>{SUM})"
_CARD = r"(?:(?:10|[2-9TJQKA])[cdhs]|XX?|\?\?)"
_GROUP = rf"\[{_CARD}(?: {_CARD}){{0,6}}\]"
CARDS = rf"(?P<cards>{_GROUP}(?: {_GROUP})?)"
_HIDDEN = re.compile(r"\b(?:XX?|null)\b", re.IGNORECASE)
_FIGURE = re.compile(
    rf"(?:{_BEFORE} ?)?({_GROUPED}|\d{{1,13}})(?:[.,](\d\d?))?(?: ?{_AFTER}|([KM]))?", re.IGNORECASE
)
_MULTIPLES = {"K": 1000, "M": 1_000_000}


def read_sum(text: str) -> Decimal:
    """Read an amount. None has three decimals, so a mark before three digits groups thousands."""
    if figure := _FIGURE.fullmatch(" ".join(text.split())):
        amount = Decimal(f"{re.sub('[ .,]', '', figure[1])}.{figure[2] or 0}")
        if is_amount(amount := amount * _MULTIPLES.get((figure[3] or "").upper(), 1)):
            return amount
    raise RecordError(HistoryFault.NOT_AN_AMOUNT, text, detail=text)


def currency_fields(amount: str, code: str = "") -> dict[str, object]:
    """PHH's fields for the currency of an amount, beside which a room may give its code."""
    letters = re.search("[A-Z]{3}|RS|KČ|ZŁ", amount.upper())
    code = code.upper() or (letters[0] if letters else "")
    code = {"RS": "INR", "KČ": "CZK", "ZŁ": "PLN"}.get(code, code)
    sign = re.search(f"[{_SIGNS}]", amount)
    symbol = _MISREAD_SIGNS.get(sign[0], sign[0]) if sign else CURRENCY_SYMBOLS.get(code, "")
    fields = {"currency": code, "currency_symbol": symbol if len(symbol) == 1 else ""}
    return {name: value for name, value in fields.items() if value}


def read_cards(text: str) -> Cards:
    """Read cards, with any room's word for a card that it does not show."""
    try:
        return parse_recorded_cards(_HIDDEN.sub("??", re.sub(r"[\[\]]", "", text)))
    except CardError as error:
        raise RecordError(HistoryFault.BAD_CARD, text, reason=error) from error
