"""The schedule's cards, each skill's level, and the days of study."""

from datetime import date

from razz_trainer.store.profile import Profile
from razz_trainer.study.cards import MISS, RIGHT, Card
from razz_trainer.study.levels import Standing

_RESULTS_A_CARD = 5


def cards_of(profile: Profile, skill: str) -> dict[str, Card]:
    rows = profile.read(
        "SELECT trap, stability, difficulty, graded_on, due_on, recent FROM cards WHERE skill = ?",
        skill,
    )
    return {
        trap: Card(stability, difficulty, date.fromisoformat(on), date.fromisoformat(due), recent)
        for trap, stability, difficulty, on, due, recent in rows
    }


def keep_grade(profile: Profile, skill: str, trap: str, card: Card) -> None:
    """The day's first grade stands, also when another window gave it since we read the card."""
    profile.write(
        "INSERT INTO cards VALUES (?, ?, ?, ?, ?, ?, '') ON CONFLICT (skill, trap) DO UPDATE"
        " SET stability = excluded.stability, difficulty = excluded.difficulty,"
        " graded_on = excluded.graded_on, due_on = excluded.due_on"
        " WHERE graded_on != excluded.graded_on",
        *(skill, trap, card.stability, card.difficulty),
        *(card.graded_on.isoformat(), card.due_on.isoformat()),
    )


def keep_result(profile: Profile, skill: str, trap: str, right: bool) -> None:
    profile.write(
        "UPDATE cards SET recent = substr(recent || ?, ?) WHERE skill = ? AND trap = ?",
        *(RIGHT if right else MISS, -_RESULTS_A_CARD, skill, trap),
    )


def standing_of(profile: Profile, skill: str) -> Standing:
    rows = profile.read(
        "SELECT level, points, recent, seconds FROM standings WHERE skill = ?", skill
    )
    return Standing(*rows[0]) if rows else Standing()


def keep_standing(profile: Profile, skill: str, standing: Standing) -> None:
    profile.write(
        "INSERT OR REPLACE INTO standings VALUES (?, ?, ?, ?, ?)",
        *(skill, standing.level, standing.points, standing.recent, standing.seconds),
    )


def count_toward_day(profile: Profile, day: date, seconds: float) -> None:
    profile.write(
        "INSERT INTO study_days VALUES (?, 1, ?) ON CONFLICT (day) DO UPDATE"
        " SET asked = asked + 1, seconds = seconds + excluded.seconds",
        *(day.isoformat(), seconds),
    )


def answers_by_day(profile: Profile) -> dict[date, int]:
    rows = profile.read("SELECT day, asked FROM study_days")
    return {date.fromisoformat(day): asked for day, asked in rows}


def seconds_studied(profile: Profile) -> float:
    return float(sum(total for (total,) in profile.read("SELECT total(seconds) FROM study_days")))
