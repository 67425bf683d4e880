"""The questions that were missed, and have not been put right since."""

import json
from collections.abc import Collection

from razz_trainer.drills.question import Question, question_from_json
from razz_trainer.store.profile import Profile

_STORED = "SELECT answer_id, question FROM misses JOIN answers ON answers.id = answer_id"


def keep_miss(profile: Profile, question: Question) -> None:
    """Call it straight after the answer is added, in the same transaction."""
    profile.write(
        "INSERT OR REPLACE INTO misses VALUES (last_insert_rowid(), ?, ?)",
        *(question.skill, question.seed),
    )


def put_right(profile: Profile, question: Question) -> None:
    """The questions about one hand share a seed, so the whole question must match."""
    query = f"{_STORED} WHERE misses.skill = ? AND seed = ?"
    for answer_id, stored in profile.read(query, question.skill, question.seed):
        if question_from_json(json.loads(stored)) == question:
            profile.write("DELETE FROM misses WHERE answer_id = ?", answer_id)


def count_misses(profile: Profile, skills: Collection[str]) -> int:
    rows = profile.read("SELECT skill, count(*) FROM misses GROUP BY skill")
    return sum(count for skill, count in rows if skill in skills)


def latest_misses(profile: Profile, skills: Collection[str], count: int) -> list[Question]:
    # The plus keeps SQLite off the index by skill, with which it would sort every miss.
    rows = profile.read(
        f"{_STORED} WHERE +misses.skill IN (SELECT value FROM json_each(?))"
        " ORDER BY answer_id DESC LIMIT ?",
        *(json.dumps(list(skills)), count),
    )
    return [question_from_json(json.loads(stored)) for _id, stored in rows]
