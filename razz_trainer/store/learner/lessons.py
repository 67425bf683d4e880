"""Which lessons the user has finished."""

from razz_trainer.store.file.columns import now
from razz_trainer.store.learner.learner import Learner


def finished_lessons(learner: Learner) -> set[str]:
    return {key for (key,) in learner.file.read("SELECT key FROM lessons")}


def finish_lesson(learner: Learner, key: str) -> None:
    """Record a lesson as finished. If it was finished before, the first time is kept."""
    learner.file.write(
        "INSERT INTO lessons (key, at) SELECT ?, ?"
        " WHERE NOT EXISTS (SELECT 1 FROM lessons WHERE key = ?)",
        *(key, now(), key),
    )
