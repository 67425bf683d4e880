"""A day with a wrong clock must end as the same day would have with a right one."""

from datetime import UTC, date, datetime, time, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from razz_trainer.activities.progress.report import progress_of
from razz_trainer.activities.review.hand_grades import next_grading
from razz_trainer.activities.review.hand_import import import_job
from razz_trainer.activities.today.overview import overview_of
from razz_trainer.activities.today.own_mistakes import count_due_mistakes
from razz_trainer.store.learner.course import cards_of, keep_day_done
from razz_trainer.study.course.days import study_day
from razz_trainer.study.course.true_days import misdated
from tests.activities.today.learner import skip_every_lesson
from tests.history.records import LOOSE_CALL
from tests.store.stores import no_report

# Progress asks the real clock which days lie ahead.
FIRST = datetime.combine(date.today() - timedelta(6), time(19))
YEAR = 365


@pytest.fixture
def live(learner, tmp_path, monkeypatch):
    """A user who answers on some days, each counted from the first as the clock had it."""

    def answer_on(days, user=None):
        user = user or learner(folder=tmp_path / str(days))
        skip_every_lesson(user.record)
        monkeypatch.setattr(
            "razz_trainer.store.learner.answers.now",
            lambda: user.now.replace(tzinfo=UTC).isoformat(),
        )
        for day in days:
            user.now = FIRST + timedelta(day)
            user.answer("bring-in")
            user.answer("first-actor", right=False)
            user.answer("bring-in", level=2, trap="suit")
            keep_day_done(user.record, study_day(user.now))
        return user

    return answer_on


def seen_on(user, day):
    now = FIRST + timedelta(day)
    overview = overview_of(user.record, now)
    cards = [cards_of(user.record, skill) for skill in ("bring-in", "first-actor")]
    return overview, cards, [progress_of(user.record, now.date(), period) for period in (7, 0)]


@pytest.mark.parametrize("off", [5 * YEAR, 70 * YEAR, 20, -YEAR, -25 * YEAR])
@pytest.mark.parametrize("days", [(0, 1, 2), (0, 1, 2, 3, 4)], ids=["the day after", "studied on"])
def test_a_day_with_a_wrong_clock_counts_as_the_day_that_it_was(live, off, days):
    spoilt = live([day + off * (day == 2) for day in days])
    assert seen_on(spoilt, len(days)) == seen_on(live(days), len(days))
    assert seen_on(spoilt, len(days))[0].streak.startswith(str(len(days)))


def test_today_opened_under_the_wrong_clock_does_no_harm_either(live):
    user = live([0, 1])
    answers = "SELECT * FROM answers ORDER BY id"
    for wrong in -YEAR, 5 * YEAR:
        overview_of(user.record, FIRST + timedelta(wrong))
        live([wrong], user)
    before = user.record.file.read(answers)
    assert seen_on(user, 4) == seen_on(live([0, 1, 2, 3]), 4)
    assert user.record.file.read(answers) == before


def test_a_look_at_today_with_the_clock_set_back_changes_nothing(live):
    user = live([0, 2, 5])
    before = seen_on(user, 6)
    overview_of(user.record, FIRST - timedelta(10 * YEAR))
    assert seen_on(user, 6) == before


def test_the_small_hours_of_a_wrong_day_move_with_it(live):
    user = live([0, 5 * YEAR + 0.25])
    assert seen_on(user, 2) == seen_on(live([0, 1]), 2)


def test_a_day_whose_date_a_wrong_clock_had_used_is_still_that_day(live):
    user = live([0, 5, 2, 3, 5])
    assert [studied for _day, studied in seen_on(user, 6)[0].week][-2:] == [True, False]


def test_a_row_that_cannot_be_read_does_not_stop_the_repair(live):
    spoilt, sound = live([0, 5 * YEAR]), live([0, 1])
    for at, question in ("soon", "{}"), (f"{FIRST}+00:00", "{"), (f"{FIRST}+00:00", "{}"):
        row = "INSERT INTO answers VALUES (NULL, ?, 'bring-in', 1, ?, '[]', 0, 1, NULL, 0)"
        spoilt.record.file.write(row, at, question)
    assert seen_on(spoilt, 2)[1] == seen_on(sound, 2)[1]


@pytest.mark.parametrize(("off", "due"), [(5 * YEAR, 1), (12, 1), (11, 0), (1, 0), (-YEAR, 1)])
def test_a_mistake_that_no_rest_could_have_put_off_so_far_is_due(learner, off, due):
    record = learner().record
    import_job(record, LOOSE_CALL)(no_report)
    while thought := next_grading(record):
        thought()
    record.file.write("UPDATE mistakes SET due_on = ?", str(FIRST.date() + timedelta(off)))
    assert count_due_mistakes(record, FIRST.date()) == due


def dates(*numbers):
    return [date(2040, 1, 1) + timedelta(number) for number in numbers]


def test_a_flight_west_is_no_wrong_clock():
    assert misdated(dates(0, 2, 1, 3), *dates(3)) == {}
    assert misdated(dates(0, 2), *dates(1)) == {}


@given(st.sets(st.integers(0, 3000)))
def test_days_in_order_are_left_alone_however_long_the_breaks(numbers):
    assert misdated(dates(*sorted(numbers)), *dates(3000)) == {}


@given(st.data(), st.integers(7, 30), st.integers(2, 12), st.sampled_from([-1, 1]))
def test_wrong_days_in_a_daily_habit_get_their_own_dates_back(data, length, years, way):
    wrong = data.draw(st.sets(st.integers(4, length - 1), max_size=3))
    stored = dates(*(day + way * years * YEAR * (day in wrong) for day in range(length)))
    expected = {stored[day]: dates(day)[0] for day in wrong}
    assert misdated(stored, *dates(length)) == expected


@given(st.lists(st.integers(-9000, 9000), unique=True, max_size=12))
def test_whatever_the_clock_did_no_day_is_left_in_the_future(numbers):
    days, [today] = dates(*numbers), dates(0)
    found = misdated(days, today)
    assert all(found.get(day, day) <= today + timedelta(1) for day in days)
