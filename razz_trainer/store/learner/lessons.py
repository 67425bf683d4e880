"""Which lessons the user has finished."""

from razz_trainer.store.profile import Profile, now


def finished_lessons(profile: Profile) -> set[str]:
    return {key for (key,) in profile.read("SELECT key FROM lessons")}


def finish_lesson(profile: Profile, key: str) -> None:
    """The first time is the one that is kept."""
    profile.write(
        "INSERT INTO lessons (key, at) SELECT ?, ?"
        " WHERE NOT EXISTS (SELECT 1 FROM lessons WHERE key = ?)",
        *(key, now(), key),
    )
