"""When a hand was played, as rooms, trackers and people spell it."""

import re
from datetime import datetime

from razz_trainer.history.faults import HistoryFault, RecordError

FIRST_YEAR = 1900
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_NAME = rf"(?P<month>(?:{'|'.join(_MONTHS)})[a-z]*)\.?"
_DAY, _YEAR, _GAP = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", r"(?P<year>\d{4})", r"(?:[/.-] ?|,? )"
_DATES = [
    re.compile(rf"(?<![\d:]){spelling}(?![\d:])", re.IGNORECASE)
    for spelling in (
        rf"{_YEAR}[/.-] ?(?P<month>\d\d?)[/.-] ?{_DAY}",
        rf"{_YEAR}(?P<month>\d\d)(?P<day>\d\d)",
        rf"{_DAY}\. ?(?P<month>\d\d?)\. ?{_YEAR}",
        rf"(?P<one>\d\d?)[/-](?P<other>\d\d?)[/-]{_YEAR}",
        rf"{_DAY}{_GAP}{_NAME}{_GAP}{_YEAR}",
        rf"{_NAME}{_GAP}{_DAY}{_GAP}{_YEAR}",
        rf"{_YEAR}{_GAP}{_NAME}{_GAP}{_DAY}",
    )
]
_CLOCK = re.compile(
    r"(?<![\d:])(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:\.\d+)?)?(?![\d:])"
    r"(?: ?(?P<half>[AP])\.?M\b\.?)?"
    r"(?: ?\(?(?P<zone>(?:UTC|GMT)?[+-]\d\d?(?::?\d\d)?(?![\d/.-])|[A-Z]{1,5}\b)\)?)?",
    re.IGNORECASE,
)


def read_moment(text: str) -> tuple[datetime, str] | None:
    """The date and time in a text, with any zone that it names. None if it has no date."""
    text = " ".join(text.split()).strip(" -")
    date = next(filter(None, (spelling.search(text) for spelling in _DATES)), None)
    rest = f"{text[: date.start()]} | {text[date.end() :]}" if date else text
    clock = _CLOCK.search(rest)
    # Other figures may be a date or a time in a spelling that we do not know.
    if not (date and clock) and re.search(r"\d", rest.replace(clock[0], "") if clock else rest):
        raise RecordError(HistoryFault.BAD_DATE, text)
    if not date:
        return None
    try:
        at = datetime(int(date["year"]), *_month_and_day(date), *_time_of(clock))
    except ValueError as error:
        if isinstance(error, RecordError):
            raise
        raise RecordError(HistoryFault.IMPOSSIBLE_DATE, text) from error
    if at.year < FIRST_YEAR:
        raise RecordError(HistoryFault.IMPOSSIBLE_DATE, text)
    zone = (clock["zone"] or "").upper() if clock else ""
    return at, "UTC" if zone == "Z" else zone


def _month_and_day(date: re.Match[str]) -> tuple[int, int]:
    if "one" in date.groupdict():
        month, day = sorted((int(date["one"]), int(date["other"])))
        if 0 < month < day <= len(_MONTHS):
            raise RecordError(HistoryFault.AMBIGUOUS_DATE, date[0])
        return month, day
    name = date["month"][:3].lower()
    return _MONTHS.index(name) + 1 if name.isalpha() else int(name), int(date["day"])


def _time_of(clock: re.Match[str] | None) -> tuple[int, int, int]:
    if not clock:
        return 0, 0, 0
    hour = int(clock["hour"])
    if clock["half"] and hour <= 12:
        hour = hour % 12 + 12 * (clock["half"].upper() == "P")
    return hour, int(clock["minute"]), int(clock["second"] or 0)
