"""What the user does to a hand on screen: a star, a note, or its removal.

After a restore, a reset or a removal, in this window or another, the hand's number may be another
hand's. So each statement here looks for the hand itself.
"""

import json
from collections.abc import Collection

from razz_trainer.store.hands.stored import StoredHand
from razz_trainer.store.profile import Profile

# Its number now. The second look reads every hand, and is taken only if the first fails.
_HAND = (
    "coalesce((SELECT id FROM hands WHERE id = ?1 AND phh = ?2),"
    " (SELECT id FROM hands WHERE phh = ?2))"
)


def is_stored(profile: Profile, hand: StoredHand) -> bool:
    return bool(profile.read(f"SELECT 1 WHERE {_HAND} IS NOT NULL", hand.id, hand.phh))


def mark_of(profile: Profile, hand: StoredHand) -> tuple[bool, str]:
    """The star and the note."""
    rows = profile.read(f"SELECT star, note FROM marks WHERE hand_id = {_HAND}", hand.id, hand.phh)
    return (bool(rows[0][0]), rows[0][1]) if rows else (False, "")


def set_star(profile: Profile, hand: StoredHand, star: bool) -> None:
    _mark(profile, hand, "?3, ''", "star", star)


def set_note(profile: Profile, hand: StoredHand, note: str) -> None:
    _mark(profile, hand, "0, ?3", "note", note)


def _mark(profile: Profile, hand: StoredHand, first: str, column: str, value: object) -> None:
    profile.write(
        f"INSERT INTO marks SELECT id, {first} FROM hands WHERE id = {_HAND}"
        f" ON CONFLICT (hand_id) DO UPDATE SET {column} = ?3",
        *(hand.id, hand.phh, value),
    )


def keys_of(profile: Profile, hands: Collection[int]) -> list[tuple[int, int]]:
    """Each listed hand's number with its key, to know it by later."""
    return profile.read(
        "SELECT hand_id, key FROM hand_facts WHERE hand_id IN (SELECT value FROM json_each(?))",
        json.dumps(list(hands)),
    )


def remove_hands(profile: Profile, keys: Collection[tuple[int, int]]) -> None:
    same = "SELECT hand_id FROM hand_facts WHERE hand_id = ? AND key = ?"
    with profile.together():
        for hand, key in keys:
            profile.write(f"DELETE FROM hands WHERE id = ({same})", hand, key)
