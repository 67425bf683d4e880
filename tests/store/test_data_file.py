import json
import sqlite3
import subprocess
import sys
import textwrap
from contextlib import closing
from random import Random

import pytest

from razz_trainer.activities.data.folder import data_folder
from razz_trainer.activities.play.table_setup import TableSetup
from razz_trainer.activities.settings.app_settings import AppSettings, Settings
from razz_trainer.drills.core.answer import Answer
from razz_trainer.drills.core.question import question_from_json
from razz_trainer.drills.skills import SKILLS
from razz_trainer.history.formats import phh
from razz_trainer.history.record import record_of
from razz_trainer.rules.house import CARDROOM
from razz_trainer.rules.play.betting import options
from razz_trainer.rules.play.dealer import play_out, shuffled
from razz_trainer.rules.play.engine import start
from razz_trainer.rules.stakes import STANDARD_STAKES
from razz_trainer.store.file import schema
from razz_trainer.store.file.columns import COLUMNS
from razz_trainer.store.file.database import FILE_NAME
from razz_trainer.store.file.notice import Trouble
from razz_trainer.store.hands.practice import PracticeResults, add_hand, practice_results
from razz_trainer.store.learner.answers import Score, add_answer, recent_score
from razz_trainer.store.learner.learner import LearnerChoices
from tests.store.stores import learner_in, store_answers


def an_answer(right=True, second_try=False, skill="bring-in"):
    question = SKILLS[skill].make(2, 7, CARDROOM)
    return Answer(question, (0,), right, 1.5, None, second_try)


def a_record():
    hand = start(STANDARD_STAKES, [100, 100, 100])
    return record_of(play_out(hand, shuffled(Random(1)), lambda hand: options(hand).stay.step))


def query(folder, statement):
    with closing(sqlite3.connect(folder / FILE_NAME)) as file, file:
        return file.execute(statement).fetchall()


def assert_usable(learner):
    [(before,)] = learner.file.read("SELECT count(*) FROM answers")
    add_answer(learner, an_answer())
    add_hand(learner, a_record(), 0, 20, None)
    assert learner.file.read("SELECT count(*) FROM answers") == [(before + 1,)]


def test_the_home_variable_moves_the_data(home):
    assert data_folder() == home


def test_settings_and_a_learners_choices_are_kept_apart(open_learner, home):
    table, learner = TableSetup(("maniac",)).to_text(), open_learner()
    AppSettings(learner.file).change(four_colour=True, pace="none")
    learner.choose(table=table, goal="deal")
    again = open_learner()
    assert AppSettings(again.file).current == Settings(four_colour=True, pace="none")
    assert again.choices == LearnerChoices(goal="deal", table=table)
    assert query(home, "SELECT name FROM settings ORDER BY 1") == [("four_colour",), ("pace",)]


@pytest.mark.parametrize("stored", ['"win"', "3", "{", "null"])
def test_a_senseless_choice_gives_way_to_its_default(open_learner, home, stored):
    open_learner().choose(run_length=50)
    query(home, f"INSERT INTO choices VALUES (1, 'goal', '{stored}')")
    assert open_learner().choices == LearnerChoices(run_length=50)


@pytest.mark.parametrize("stored", ['"warp"', "3", "{", "null"])
def test_a_senseless_setting_gives_way_to_its_default(open_learner, home, stored):
    AppSettings(open_learner().file).change(four_colour=True)
    query(home, f"INSERT INTO settings VALUES ('pace', '{stored}'), ('unheard_of', '1')")
    assert AppSettings(open_learner().file).current == Settings(four_colour=True)


@pytest.mark.parametrize("skill", SKILLS)
def test_a_question_is_stored_whole(open_learner, home, skill):
    answer = an_answer(skill=skill)
    add_answer(open_learner(), answer)
    [(stored,)] = query(home, "SELECT question FROM answers")
    assert question_from_json(json.loads(stored)) == answer.question


def test_a_hand_is_stored_as_phh(open_learner, home):
    add_hand(open_learner(), a_record(), 1, -5, None)
    [(stored,)] = query(home, "SELECT phh FROM hands")
    [(_, table)] = phh.all_tables(stored)
    assert phh.read_record(table) == a_record()


def test_only_first_attempts_are_scored(open_learner):
    learner = open_learner()
    for answer in an_answer(), an_answer(right=False), an_answer(second_try=True):
        add_answer(learner, answer)
    assert recent_score(open_learner(), "bring-in", 2) == Score(right=1, asked=2)


def test_marked_hands_are_left_out_of_the_results(open_learner):
    learner = open_learner()
    for net, set_deal in (50, None), (-20, None), (400, "steal"):
        add_hand(learner, a_record(), 0, net, set_deal)
    assert practice_results(open_learner()) == PracticeResults(hands=2, big_bets=1.5)


def test_two_windows_keep_each_others_work(open_learner):
    one, other = open_learner(), open_learner()
    AppSettings(one.file).change(pace="slow")
    AppSettings(other.file).change(four_colour=True)
    for learner in one, other, one:
        add_answer(learner, an_answer())
    third = open_learner()
    assert AppSettings(third.file).current == Settings(pace="slow", four_colour=True)
    assert recent_score(third, "bring-in", 2).asked == 3


def test_killing_the_app_loses_nothing_that_was_finished(open_learner, home):
    writer = """
        from razz_trainer.drills.core.answer import Answer
        from razz_trainer.drills.skills import SKILLS
        from razz_trainer.rules.house import CARDROOM
        from razz_trainer.activities.data.folder import data_folder
        from razz_trainer.store.learner.answers import add_answer
        from razz_trainer.store.learner.learner import Learner
        from razz_trainer.store.opening import open_data_file
        learner = Learner(open_data_file(data_folder()))
        for seed in range(100_000):
            question = SKILLS["bring-in"].make(1, seed, CARDROOM)
            add_answer(learner, Answer(question, (0,), True, 1.0, None, False))
            print(seed + 1, flush=True)
    """
    command = [sys.executable, "-c", textwrap.dedent(writer)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as app:
        first = [app.stdout.readline() for _ in range(25)]
        app.kill()
        finished = int([*first, *app.stdout][-1])
    assert open_learner().file.notice is None
    assert query(home, "SELECT count(*) FROM answers")[0][0] >= finished >= 25


def test_a_newer_file_is_refused_untouched(open_learner, home):
    open_learner()
    query(home, "PRAGMA user_version = 999")
    before = (home / FILE_NAME).read_bytes()
    learner = open_learner()
    assert learner.file.notice.trouble is Trouble.NEWER
    assert_usable(learner)
    assert (home / FILE_NAME).read_bytes() == before


DAMAGE = {
    "not a database": lambda data: b"What was here is gone." * 100,
    "cut short": lambda data: data[: len(data) // 2],
    "pages overwritten": lambda data: data[:4096] + b"\xa5" * (len(data) - 4096),
    "schema garbled": lambda data: data.replace(
        b"CREATE TABLE answers", b"CR\xffATE TABLE answers"
    ),
    "trigger garbled": lambda data: data.replace(b"new.is_right", b"new.is_night"),
    "write version": lambda data: data[:18] + b"\x03" + data[19:],
    "page size": lambda data: data[:16] + b"\x04" + data[17:],
    "format number": lambda data: data[:60] + b"\x40" + data[61:],
    "column renamed": lambda data: data.replace(b"is_right", b"is_wrong"),
}


@pytest.mark.parametrize("checked_whole", [True, False])
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_kept_aside_and_repaired(
    open_learner, home, monkeypatch, damage, checked_whole
):
    if not checked_whole:
        monkeypatch.setattr(schema, "WHOLE_CHECK_BYTES", 0)
    with learner_in(home) as learner:
        for _ in range(30):
            add_answer(learner, an_answer())
    damaged = DAMAGE[damage]((home / FILE_NAME).read_bytes())
    (home / FILE_NAME).write_bytes(damaged)

    learner = open_learner()
    assert learner.file.notice.trouble is Trouble.SET_ASIDE
    assert_usable(learner)
    assert learner.file.notice.path.read_bytes() == damaged
    assert open_learner().file.notice is None


def break_the_page_of(home, number):
    """Overwrites the page that holds this answer."""
    query(home, f"UPDATE answers SET picked = '[7777]' WHERE id = {number}")
    query(home, "VACUUM")
    data = bytearray((home / FILE_NAME).read_bytes())
    start = data.index(b"[7777]") // 4096 * 4096
    data[start : start + 4096] = b"\xa5" * 4096
    (home / FILE_NAME).write_bytes(data)


@pytest.fixture
def large_file(home, monkeypatch):
    monkeypatch.setattr(schema, "WHOLE_CHECK_BYTES", 0)
    with learner_in(home) as learner:
        store_answers(learner, 600)


@pytest.mark.usefixtures("large_file")
@pytest.mark.parametrize("number", [50, 550])
def test_damage_near_either_end_of_a_large_file_is_found_at_the_start(open_learner, home, number):
    break_the_page_of(home, number)
    assert open_learner().file.notice.trouble is Trouble.SET_ASIDE


@pytest.mark.usefixtures("large_file")
def test_damage_deep_in_a_large_file_is_set_aside_after_a_run_meets_it(open_learner, home):
    break_the_page_of(home, 300)
    with learner_in(home) as learner:
        assert learner.file.notice is None
        learner.file.read("SELECT question FROM answers")
        assert learner.file.notice.trouble is Trouble.DAMAGED
    assert open_learner().file.notice.trouble is Trouble.SET_ASIDE


def test_another_programs_database_is_kept_aside(open_learner, home):
    home.mkdir()
    query(home, "CREATE TABLE recipes (name)")
    foreign = (home / FILE_NAME).read_bytes()
    assert open_learner().file.notice.path.read_bytes() == foreign


def test_a_folder_that_cannot_be_made_still_lets_the_user_play(open_learner, tmp_path):
    (tmp_path / "file").write_text("in the way")
    learner = open_learner(tmp_path / "file" / "home")
    assert learner.file.notice.trouble is Trouble.UNWRITABLE
    assert_usable(learner)


def test_a_read_only_file_still_gives_its_settings(open_learner, home, monkeypatch):
    AppSettings(open_learner().file).change(pace="slow")
    data, connect = (home / FILE_NAME).read_bytes(), sqlite3.connect

    def read_only(path, **options):
        """Permissions would not stop root."""
        if path == home / FILE_NAME:
            return connect(f"{path.as_uri()}?mode=ro", uri=True, **options)
        return connect(path, **options)

    monkeypatch.setattr(sqlite3, "connect", read_only)
    learner = open_learner()
    assert (learner.file.notice.trouble, AppSettings(learner.file).current.pace) == (
        Trouble.UNWRITABLE,
        "slow",
    )
    assert_usable(learner)
    assert (home / FILE_NAME).read_bytes() == data
    assert list(home.iterdir()) == [home / FILE_NAME]


def test_every_column_has_a_check():
    assert {table: list(columns) for table, columns in COLUMNS.items()} == schema.columns_at(
        schema.VERSION
    )
