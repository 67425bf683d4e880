"""Which lessons the user has finished, and which they have skipped."""

from collections.abc import Iterable
from datetime import datetime

from razz_trainer.store.file.columns import stamp
from razz_trainer.store.learner.learner import Learner


def finished_lessons(learner: Learner) -> dict[str, datetime]:
    """Each one's key, and the local time at which it was first finished."""
    rows = learner.file.read("SELECT key, at FROM lessons")
    return {key: datetime.fromisoformat(at) for key, at in rows}


def finish_lesson(learner: Learner, key: str, local_time: datetime | None = None) -> None:
    """Record a lesson as finished. If it was finished before, the first time is kept."""
    learner.file.write(
        "INSERT INTO lessons (key, at) SELECT ?, ?"
        " WHERE NOT EXISTS (SELECT 1 FROM lessons WHERE key = ?)",
        *(key, stamp(local_time or datetime.now()), key),
    )


def skipped_lessons(learner: Learner) -> set[str]:
    return set(learner.choices.skipped_lessons.split())


def skip_lessons(learner: Learner, keys: Iterable[str]) -> None:
    learner.choose(skipped_lessons=" ".join(sorted(skipped_lessons(learner) | set(keys))))
