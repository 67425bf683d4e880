import json
from datetime import date

from razz_trainer.drills.question import question_from_json
from razz_trainer.drills.skills import SKILLS
from razz_trainer.store import totals
from razz_trainer.store.database import FILE_NAME
from razz_trainer.store.profile import Results
from razz_trainer.store.settings import Settings
from razz_trainer.store.totals import Tally
from tests.store.stores import contents, store_answer, write_first_format


def test_a_file_of_the_first_format_opens_whole(open_profile, home):
    before = contents(write_first_format(home / FILE_NAME))
    profile = open_profile()
    assert profile.notice is None
    assert profile.settings == Settings(four_colour=True, pace="slow", run_length=20)
    assert profile.results() == Results(hands=1, big_bets=2.5)
    after = contents(home / FILE_NAME)
    assert {table: after[table] for table in before} == before


def test_its_questions_can_still_be_explained(open_profile, home):
    write_first_format(home / FILE_NAME)
    rows = open_profile().read("SELECT question, picked, is_right FROM answers")
    assert len(rows) == 7
    for stored, picked, right in rows:
        question = question_from_json(json.loads(stored))
        told = SKILLS[question.skill].explain(question, json.loads(picked))
        assert (told.mistake is None) == right


def test_its_first_attempts_are_added_up_and_new_ones_join_them(open_profile, home):
    write_first_format(home / FILE_NAME)
    profile = open_profile()
    store_answer(profile, "2026-11-02", "first-actor", seconds=1.0, miss="highest-acts")
    assert totals.by_day(profile, date.min) == {
        date(2026, 11, 1): Tally(3, 2, 2 + 4 + 6),
        date(2026, 11, 2): Tally(3, 1, 120 + 5.5 + 1),
    }
    assert totals.misconceptions(profile, date.min) == [
        ("first-actor", "highest-acts", 2),
        ("bring-in", "missed-higher-card", 1),
    ]
