"""Damage that a running app meets, before any repair."""

from datetime import date

import pytest

from razz_trainer.activities.data.data_jobs import backup_job
from razz_trainer.activities.data.trouble import notice_words
from razz_trainer.activities.review.hand_rows import hand_row
from razz_trainer.store.file.database import FILE_NAME
from razz_trainer.store.hands.mistakes import due_mistakes
from tests.activities.sample_jobs import sent
from tests.store.stores import PAGE, full_file, give_answer, overwritten, query

INTERIOR_PAGE = 5  # the first byte of such a page of a table, in SQLite's file format


@pytest.fixture
def spoil(open_learner, home):
    def spoil_page(table, change="SELECT 1"):
        """Zeroes the table's last page of rows under an open learner."""
        home.mkdir()
        (path := home / FILE_NAME).write_bytes(full_file())
        query(path, change)
        learner, data = open_learner(), path.read_bytes()
        [(page,)] = query(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
        header = data[(page - 1) * PAGE :]
        if header[0] == INTERIOR_PAGE:
            page = int.from_bytes(header[8:12])
        with path.open("r+b") as file:
            file.write(overwritten(data, page - 1))
        learner.file.reload()
        return learner

    return spoil_page


def test_damage_that_stops_saving_says_so_and_a_backup_holds_the_work(spoil, tmp_path):
    learner = spoil("standings")
    give_answer(learner, 3)
    give_answer(learner, 4)
    assert notice_words(learner.file.notice).startswith("Your new results are not being saved.")
    sent(backup_job(learner.file, tmp_path / "rescued.sqlite3"))()
    assert query(tmp_path / "rescued.sqlite3", "SELECT count(*) FROM answers") == [(37 + 2,)]


def test_damaged_marks_do_not_cost_the_list_its_hands(spoil):
    row = hand_row(spoil("marks"), 2)
    assert (row.source, row.star, row.note) == ("PokerStars", False, "")


def test_a_damaged_hand_costs_only_its_own_mistakes(spoil):
    rows = (
        "(hand_id, step, kind, cost, due_on, rights) SELECT id, 0, 'defending', 9, '2001-01-01', 0"
    )
    learner = spoil("hands", f"INSERT INTO mistakes {rows} FROM hands")
    due = {hand.id for hand, _step in due_mistakes(learner, date.today(), 100)}
    assert 1 in due
    assert 6 not in due
