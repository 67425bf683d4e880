import json
from datetime import date

import pytest

from razz_trainer.activities.review.hand_grades import next_grading
from razz_trainer.activities.review.hand_import import import_job
from razz_trainer.activities.review.hand_list import hand_row
from razz_trainer.drills.core.question import question_from_json
from razz_trainer.drills.skills import SKILLS
from razz_trainer.store.backups import operations as backups
from razz_trainer.store.file.database import FILE_NAME
from razz_trainer.store.hands.hand_totals import results_in_order
from razz_trainer.store.hands.mistakes import count_ungraded
from razz_trainer.store.hands.selection import Selection, count_hands
from razz_trainer.store.hands.stored import stored_hand
from razz_trainer.store.learner import totals
from razz_trainer.store.learner.totals import Tally
from razz_trainer.store.profile import Results
from razz_trainer.store.settings import Settings
from tests.activities.sample_jobs import sent
from tests.history.records import FAULTS
from tests.store.stores import contents, no_report, store_answer, write_old_format


def test_a_file_of_the_first_format_opens_whole(open_profile, home):
    before = contents(write_old_format(home / FILE_NAME))
    profile = open_profile()
    assert profile.notice is None
    assert profile.settings == Settings(four_colour=True, pace="slow", run_length=20)
    assert profile.results() == Results(hands=1, big_bets=2.5)
    assert_all_kept(before, home)


def test_a_file_of_the_second_format_opens_whole(open_profile, home):
    before = contents(write_old_format(home / FILE_NAME, 2))
    profile = open_profile()
    assert profile.notice is None
    assert profile.settings == Settings(goal="play", text_size=115, language="cs")
    assert profile.results() == Results(hands=2, big_bets=0.85)
    assert_all_kept(before, home)


@pytest.mark.parametrize(("version", "won"), [(1, [-0.25]), (2, [0.5, 0.35])])
def test_the_hands_of_an_old_file_are_listed_and_graded(open_profile, home, version, won):
    stored = contents(write_old_format(home / FILE_NAME, version))["hands"]
    profile = open_profile()
    while job := next_grading(profile):
        sent(job)()
    assert count_hands(profile, Selection(source="practice")) == len(stored)
    assert results_in_order(profile, Selection()) == won
    assert count_ungraded(profile) == 0


def assert_all_kept(before, home):
    """A later format may add columns."""
    after = contents(home / FILE_NAME)
    for table, rows in before.items():
        assert [new[: len(old)] for old, new in zip(rows, after[table], strict=True)] == rows


def test_its_questions_can_still_be_explained(open_profile, home):
    write_old_format(home / FILE_NAME)
    rows = open_profile().read("SELECT question, picked, is_right FROM answers")
    assert len(rows) == 7
    for stored, picked, right in rows:
        question = question_from_json(json.loads(stored))
        told = SKILLS[question.skill].explain(question, json.loads(picked))
        assert (told.mistake is None) == right


def test_its_first_attempts_are_added_up_and_new_ones_join_them(open_profile, home):
    write_old_format(home / FILE_NAME)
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


@pytest.mark.parametrize("by_restore", [False, True])
def test_the_hands_of_the_third_format_are_kept_and_read_again(
    open_profile, home, tmp_path, by_restore
):
    old = write_old_format((tmp_path / "old" if by_restore else home) / FILE_NAME, 3)
    before = contents(old)
    profile = open_profile()
    if by_restore:
        backups.restore(home, old, no_report, 0)
        profile.reload()
    assert (profile.notice, count_hands(profile, Selection())) == (None, 9)
    names = "stars-unpadded-date.txt", "stars-windows-1251.txt", "phh-winnings-with-rake.phh"
    done = import_job(profile, [FAULTS / name for name in names])(no_report)
    assert (done.imported, done.duplicates) == (0, 3)

    after = contents(home / FILE_NAME)
    assert after["unread_hands"] == []
    assert (after["marks"], after["mistakes"]) == (before["marks"], before["mistakes"])
    assert [row[-3:] for row in after["hand_facts"]] == [row[-3:] for row in before["hand_facts"]]
    # The text that each came from is still there.
    assert [row[-1] or row[2] for row in after["hands"]] == [r[-1] or r[2] for r in before["hands"]]
    rows = [hand_row(profile, hand) for hand in range(1, 10)]
    assert all(row.stakes for row in rows)
    assert (rows[0].stakes, rows[2].played) == ("€2.00/4.00", "Undated")
    assert rows[3].played == "2011-03-05  09:04"
    assert [stored_hand(profile, hand).replayed().rake for hand in (2, 6)] == [70, 0]
