"""The user's own day, which ends in the small hours so that a late night is one sitting."""

from collections.abc import Collection
from datetime import date, datetime, timedelta

DAY = timedelta(days=1)
_ROLLOVER = timedelta(hours=4)


def study_day(local_time: datetime) -> date:
    return (local_time - _ROLLOVER).date()


def streak(studied: Collection[date], today: date) -> int:
    """The number of days studied in a row. Today does not break the streak until it is over."""
    last = today if today in studied else today - DAY
    days = 0
    while last - days * DAY in studied:
        days += 1
    return days
