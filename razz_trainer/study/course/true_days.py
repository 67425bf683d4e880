"""The days on which the computer's clock was wrong, and when each of them really was."""

from bisect import bisect_right
from collections.abc import Sequence
from datetime import date
from itertools import pairwise

from razz_trainer.study.course.days import DAY

# A clock with a flat battery starts again from a date on which there was no app.
_EARLIEST = date(2025, 1, 1)


def misdated(days: Sequence[date], today: date) -> dict[date, date]:
    """Map each wrongly dated day to its likely date.

    `days` are in the order they happened. Today's date is trusted. If it is wrong itself, so is the
    result, but only for today.
    """
    trusted = _in_order([day for day in days if _EARLIEST <= day <= today + DAY])
    # A flight west brings yesterday back, and no clock is to blame.
    for first, second in pairwise(days):
        if first - second == DAY and trusted & {first, second}:
            trusted |= {first, second}
    dates: dict[date, date] = {}
    before, wrong = None, list[date]()
    for day in (*days, None):
        if day and day not in trusted:
            wrong.append(day)
            continue
        after = min(day or today, today)
        for number, each in enumerate(wrong, start=1):
            if before is None:
                dates[each] = after - (len(wrong) + 1 - number) * DAY
            else:  # the next free days, and else the last one that is known
                dates[each] = min(before + number * DAY, max(after - DAY, before))
        before, wrong = day, []
    return dates


def _in_order(days: Sequence[date]) -> set[date]:
    """The longest increasing subsequence of the days. Of equals, the one that ends latest."""
    ends: list[date] = []  # for each length, the earliest day that ends such a series
    leaders: list[date] = []  # and the latest
    previous: dict[date, date | None] = {}
    for day in days:
        length = bisect_right(ends, day)
        if not length:
            previous[day] = None
        else:
            previous[day] = leaders[length - 1] if leaders[length - 1] < day else ends[length - 1]
        ends[length : length + 1] = [day]
        if length == len(leaders):
            leaders.append(day)
    series, last = set(), leaders[-1] if leaders else None
    while last:
        series.add(last)
        last = previous[last]
    return series
