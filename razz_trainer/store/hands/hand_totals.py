"""Sums over a selection of the user's own hands. Set deals are no fair sample, and are left out."""

from typing import Any, NamedTuple

from razz_trainer.store.hands.selection import Selection
from razz_trainer.store.profile import Profile


class Rate(NamedTuple):
    times: int
    chances: int


class LeakTotal(NamedTuple):
    kind: str
    times: int
    cost: float  # in big bets


def _read(
    profile: Profile, selection: Selection, columns: str, rest: str = "", join: str = ""
) -> list[Any]:
    where, values = selection.where()
    query = f"SELECT {columns} FROM hand_facts {join} WHERE counted AND {where} {rest}"
    return profile.read(query, *values)


def results_in_order(profile: Profile, selection: Selection) -> list[float]:
    return [won for (won,) in _read(profile, selection, "big_bets", "ORDER BY played, hand_id")]


def rates(profile: Profile, selection: Selection) -> dict[str, Rate]:
    """`graded` counts the hands that the coach has looked at."""
    tests = {name: name for name in ("entered", "stole", "defended")}
    tests["graded"] = "mistakes IS NOT NULL"
    columns = ", ".join(f"total({test}), count({test})" for test in tests.values())
    [sums] = _read(profile, selection, columns) or [(0, 0) * len(tests)]
    return {name: Rate(int(sums[2 * n]), sums[2 * n + 1]) for n, name in enumerate(tests)}


def endings(profile: Profile, selection: Selection) -> dict[int, Rate]:
    """By the last street reached: the hands that were folded there, of all that ended there."""
    rows = _read(profile, selection, "reached, sum(folded), count(*)", "GROUP BY reached")
    return {reached: Rate(folds, hands) for reached, folds, hands in rows}


def leaks(profile: Profile, selection: Selection) -> list[LeakTotal]:
    """The costliest first."""
    rest, join = "GROUP BY kind ORDER BY 3 DESC, kind", "JOIN mistakes USING (hand_id)"
    rows = _read(profile, selection, "kind, count(*), total(cost)", rest, join)
    return [LeakTotal(*row) for row in rows]
