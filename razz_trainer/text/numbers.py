"""Numbers and dates, as the language in force writes them."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from razz_trainer.text.language import current_language


@dataclass(frozen=True, slots=True)
class _Notation:
    group: str
    point: str
    percent: str
    day: str


# Czech spaces must not break: half a number at the end of a line reads as another number.
_NOTATIONS = {
    "en": _Notation(",", ".", "%", "{day:%Y-%m-%d}"),
    "cs": _Notation("\xa0", ",", "\xa0%", "{day.day}.\xa0{day.month}.\xa0{day.year}"),
}

NO_FIGURE = "–"  # in place of a figure that does not exist


def _notation() -> _Notation:
    return _NOTATIONS[current_language()]


def number_label(value: float | Decimal, decimals: int = 0) -> str:
    marks = {ord(","): _notation().group, ord("."): _notation().point}
    return f"{value:z,.{decimals}f}".translate(marks)


def signed_label(value: float, decimals: int = 0) -> str:
    return ("−" if round(value, decimals) < 0 else "+") + number_label(abs(value), decimals)


def percent_label(share: float, decimals: int = 0) -> str:
    return number_label(100 * share, decimals) + _notation().percent


def date_label(day: date) -> str:
    return _notation().day.format(day=day)
