"""The questions that were missed, and have not been put right since."""

import json
from collections.abc import Collection

from razz_trainer.drills.core.question import Question
from razz_trainer.store.learner.stored_questions import UNREADABLE, can_be_asked, question_in
from razz_trainer.store.profile import Profile

_STORED = "SELECT misses.skill, seed, question FROM misses JOIN answers ON answers.id = answer_id"


def keep_miss(profile: Profile, question: Question) -> None:
    """Call it straight after the answer is added, in the same transaction."""
    profile.write(
        "INSERT OR REPLACE INTO misses VALUES (last_insert_rowid(), ?, ?)",
        *(question.skill, question.seed),
    )


def put_right(profile: Profile, question: Question) -> None:
    """The questions about one hand share a seed, so the whole question must match."""
    query = f"{_STORED} WHERE misses.skill = ? AND seed = ?"
    for skill, seed, stored in profile.read(query, question.skill, question.seed):
        if _question(profile, stored) == question:
            _forget(profile, skill, seed, stored)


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
    questions = []
    for skill, seed, stored in rows:
        question = _question(profile, stored)
        if question and can_be_asked(question, question.answer):
            questions.append(question)
        else:  # or it would be counted for ever
            _forget(profile, skill, seed, stored)
    return questions


def _question(profile: Profile, stored: str) -> Question | None:
    try:
        return question_in(json.loads(stored))
    except UNREADABLE:
        profile.report_damage()
        return None


def _forget(profile: Profile, skill: str, seed: int | None, stored: str) -> None:
    """Not by the answer's number, which may be another by the time that this is saved."""
    profile.write(
        "DELETE FROM misses WHERE skill = ? AND seed IS ?"
        " AND (SELECT question FROM answers WHERE id = answer_id) = ?",
        *(skill, seed, stored),
    )
