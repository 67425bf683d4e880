"""First attempts, added up by day as they are saved, so that no screen reads every answer."""

from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from razz_trainer.store.profile import Profile

# An empty skill stands for all of them.
_WITHIN = "day >= ?1 AND ?2 IN ('', skill)"
_SUMS = "sum(asked), sum(correct), sum(seconds)"


@dataclass(frozen=True, slots=True)
class Tally:
    asked: int = 0
    right: int = 0
    seconds: float = 0.0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.asked + other.asked, self.right + other.right, self.seconds + other.seconds
        )

    @property
    def accuracy(self) -> float:
        return self.right / self.asked

    @property
    def seconds_each(self) -> float:
        return self.seconds / self.asked


def has_answers(profile: "Profile") -> bool:
    return bool(profile.read("SELECT 1 FROM day_totals LIMIT 1"))


def by_day(profile: "Profile", since: date, skill: str = "") -> dict[date, Tally]:
    rows = profile.read(
        f"SELECT day, {_SUMS} FROM day_totals WHERE {_WITHIN}"
        " GROUP BY day HAVING day = date(day, '+0 days')",
        *(since.isoformat(), skill),
    )
    return {date.fromisoformat(day): Tally(*sums) for day, *sums in rows}


def by_skill(profile: "Profile", since: date) -> dict[str, Tally]:
    rows = profile.read(
        f"SELECT skill, {_SUMS} FROM day_totals WHERE day >= ? GROUP BY skill", since.isoformat()
    )
    return {skill: Tally(*sums) for skill, *sums in rows}


def misconceptions(profile: "Profile", since: date, skill: str = "") -> list[tuple[str, str, int]]:
    """The skill, the misconception and its count, most common first."""
    return profile.read(
        f"SELECT skill, misconception, sum(misses) AS total FROM day_misses WHERE {_WITHIN}"
        " GROUP BY skill, misconception ORDER BY total DESC, skill, misconception",
        *(since.isoformat(), skill),
    )
