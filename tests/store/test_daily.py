from datetime import date, timedelta

import pytest

from razz_trainer.activities.data.data_jobs import daily_backup_job, reset_job
from razz_trainer.activities.data.trouble import backup_to_offer
from razz_trainer.store.backups.daily import daily_backups
from razz_trainer.store.file.database import FILE_NAME
from razz_trainer.store.file.faults import DataError
from razz_trainer.store.file.notice import Trouble
from tests.store.stores import contents, no_report, query, store_answer, store_answers

DAY_ONE = date(2026, 11, 1)


def pass_days(learner, days, first=DAY_ONE):
    for day in days:
        store_answer(learner)
        daily_backup_job(learner.file, first + timedelta(day))(no_report)


def answers_kept(home):
    return [len(contents(each.path)["answers"]) for each in daily_backups(home)]


def test_there_is_one_a_day_and_the_newest_five_are_kept(open_learner, home):
    pass_days(learner := open_learner(), range(7))
    assert daily_backup_job(learner.file, DAY_ONE + timedelta(6)) is None
    assert answers_kept(home) == [7, 6, 5, 4, 3]


def test_a_day_of_a_wrong_clock_is_not_the_newest_for_good(open_learner, home):
    pass_days(open_learner(), [9000, 1])
    assert answers_kept(home) == [2, 1]


def test_emptied_data_does_not_push_the_full_backup_out(open_learner, home):
    store_answers(learner := open_learner(), 49)
    pass_days(learner, [0])
    reset_job(learner.file)(no_report)
    daily_backup_job(learner.file, DAY_ONE + timedelta(1))(no_report)
    assert answers_kept(home) == [50]
    pass_days(learner, range(2, 9))
    assert answers_kept(home) == [7, 6, 5, 4, 3, 50]


def test_damaged_data_pushes_no_backup_out(open_learner, home):
    pass_days(learner := open_learner(), range(5))
    query(home / FILE_NAME, "UPDATE answers SET question = '{' WHERE id = 1")
    with pytest.raises(DataError):
        pass_days(learner, [5])
    assert answers_kept(home) == [5, 4, 3, 2, 1]


@pytest.mark.parametrize(
    ("data", "trouble"),
    [(b"", Trouble.EMPTIED), (b"gone" * 999, Trouble.SET_ASIDE)],
    ids=["empty", "junk"],
)
def test_the_newest_is_offered_for_a_file_that_is_lost(open_learner, home, data, trouble):
    pass_days(learner := open_learner(), range(2))
    learner.file.close()
    (home / FILE_NAME).write_bytes(data)
    notice = open_learner().file.notice
    assert (notice.trouble, backup_to_offer(home, notice).day) == (trouble, date(2026, 11, 2))
