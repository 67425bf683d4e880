"""No row that cannot be read takes a screen down. An error in a slot fails these tests too."""

import sqlite3
from contextlib import closing

import pytest
from PySide6.QtWidgets import QApplication

from razz_trainer.activities.exam.sitting import misses_in
from razz_trainer.store.file.columns import COLUMNS
from razz_trainer.store.file.database import FILE_NAME
from razz_trainer.store.learner.exams import latest_exams
from tests.store.stores import PAGE, full_file, overwritten, query

JUNK = ("'junk'", "CAST(x'ff00' AS TEXT)", "-7", "9e999", "99999999999")
# The screens that read each table.
READERS = {
    "answers": ("home", "drill"),
    "hands": ("home", "play", "review"),
    "cards": ("home",),
    "standings": ("home", "drill"),
    "study_days": ("home", "progress"),
    "misses": ("home",),
    "lessons": ("home", "learn"),
    "exams": ("exam",),
    "sprints": ("exam",),
    "hand_facts": ("review",),
    "marks": ("review",),
    "mistakes": ("home", "review"),
    "unread_hands": ("review",),
    "day_totals": ("progress",),
    "day_misses": ("progress",),
    "settings": ("home", "settings"),
}
# Good JSON or PHH, with a wrong thing in it.
SLIPS = (
    """answers SET question = json_set(question, '$.answer', json('[99]'))""",
    """answers SET question = json_set(question, '$.skill', 'unheard-of')""",
    """answers SET question = json_set(question, '$.players', json('[]'))""",
    """exams SET result = json_set(result, '$[0].picked', json('[99]'))""",
    """exams SET result = json_set(result, '$[0].right', 'yes')""",
    """exams SET result = json_set(result, '$[0].question.skill', json('[]'))""",
    """exams SET result = replace(result, '"bring-in"', '"unheard-of"')""",
    """hands SET phh = replace(phh, 'actions', 'auctions')""",
    """mistakes SET step = 0""",
    """mistakes SET step = 500""",
    """cards SET graded_on = '9999-12-31', due_on = '0001-01-01'""",
    """day_totals SET day = '0001-01-01' WHERE day = '2026-11-05'""",
    """day_totals SET correct = 1000""",
)


@pytest.fixture
def robot(launch, home):
    home.mkdir()
    (home / FILE_NAME).write_bytes(full_file())
    query(home / FILE_NAME, "UPDATE mistakes SET due_on = '2001-01-01'")
    return launch()


def put(robot, data):
    """Under the running app, and so past the check at the start."""
    profile = robot.window.context.profile
    profile.catch_up()
    with (profile.folder / FILE_NAME).open("r+b") as file:
        file.write(data)
        file.truncate()
    profile.reload()


def spoilt(data, change):
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as file:
        file.deserialize(data)
        file.execute(f"UPDATE OR IGNORE {change}")
        return file.serialize()


def walk(robot, screens):
    window = robot.window
    for name in screens:
        window.open("reference")  # which reads nothing
        window.open(name)
        getattr(window, name).refresh()
        if name in DEEPER:
            DEEPER[name](window)
        QApplication.processEvents()
        assert window.screens.current is getattr(window, name)


def today(window):
    for start in window.home.start_today, window.home.start_replay:
        start()
        window.home.turn_to(window.home.front)


def exam(window):
    for each in latest_exams(window.context.profile, 4):
        misses_in(each)
        window.exam.menu.results[0].click()
        if window.exam.result.review_button.isVisible():
            window.exam._review(each)
        window.exam.turn_to(window.exam.menu)


def review(window):
    for view in "figures", "list":
        window.review.hands.views.select(view)
        window.review.show_list()
        window.review.grab()
    for hand in 2, 3:
        window.review.open_hand(hand)
    window.review.show_list()


DEEPER = {"home": today, "exam": exam, "review": review}


@pytest.mark.parametrize("table", COLUMNS)
def test_junk_in_any_column(robot, home, table):
    sound = (home / FILE_NAME).read_bytes()
    numbers = query(home / FILE_NAME, f"SELECT name FROM pragma_table_info('{table}') WHERE pk")
    for column in COLUMNS[table]:
        is_row_number = numbers == [(column,)] and column.endswith("id")
        for junk in [f"-{column}"] if is_row_number else JUNK:
            put(robot, spoilt(sound, f"{table} SET {column} = {junk}"))
            walk(robot, READERS[table])


@pytest.mark.parametrize("change", SLIPS)
def test_a_row_that_looks_right_and_is_not(robot, home, change):
    put(robot, spoilt((home / FILE_NAME).read_bytes(), change))
    walk(robot, READERS[change.split()[0]])


def test_any_page_of_zeros(robot, home):
    sound, told = (home / FILE_NAME).read_bytes(), 0
    for page in range(len(sound) // PAGE):
        put(robot, overwritten(sound, page))
        walk(robot, ("home", "learn", "drill", "play", "review", "exam", "progress", "settings"))
        told += robot.window.banner.repair_button.isVisible()
    assert told
