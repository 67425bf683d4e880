"""All that the start-up asks of the stored data. It imports nothing of the drills."""

from razz_trainer.store.profile import Profile


def is_newcomer(profile: Profile) -> bool:
    """Whether there is neither an answer, nor a mistake of the user's own to ask about."""
    return not profile.read(
        "SELECT 1 FROM answers UNION ALL SELECT 1 FROM mistakes WHERE due_on IS NOT NULL LIMIT 1"
    )


def has_hands(profile: Profile) -> bool:
    return bool(profile.read("SELECT 1 FROM hands LIMIT 1"))
