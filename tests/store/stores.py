"""Data files for the tests of the store."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from razz_trainer.drills.question import question_to_json
from razz_trainer.drills.skills import SKILLS
from razz_trainer.rules.house import CARDROOM

QUESTION = json.dumps(question_to_json(SKILLS["bring-in"].make(2, 7, CARDROOM)))


def no_report(share):
    pass


def query(path, statement):
    with closing(sqlite3.connect(path)) as file, file:
        return file.execute(statement).fetchall()


def contents(path):
    tables = query(path, "SELECT name FROM sqlite_master WHERE type = 'table'")
    return {name: query(path, f"SELECT * FROM {name}") for (name,) in tables}


def write_old_format(path, version=1):
    path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path)) as file:
        file.executescript(
            Path(__file__).with_name(f"format-{version}.sql").read_text(encoding="utf-8")
        )
    return path


def store_answer(
    profile, day="2026-11-05", skill="bring-in", seconds=2.0, miss=None, second_try=False
):
    profile.write(
        "INSERT INTO answers VALUES (NULL, ?, ?, 2, ?, '[0]', ?, ?, ?, ?)",
        *(f"{day}T00:30:00.000+01:00", skill, QUESTION, miss is None, seconds, miss, second_try),
    )


def store_answers(profile, count):
    with profile.together():
        for _ in range(count):
            store_answer(profile)
