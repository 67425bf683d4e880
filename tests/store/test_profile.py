import json
import sqlite3
import subprocess
import sys
import textwrap
from contextlib import closing
from random import Random

import pytest

from razz_trainer.activities.play.table_setup import TableSetup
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
from razz_trainer.store.file.folders import data_folder
from razz_trainer.store.file.notice import Trouble
from razz_trainer.store.profile import Profile, Results, Score
from razz_trainer.store.settings import Settings
from tests.store.stores import store_answers


def an_answer(right=True, second_try=False, skill="bring-in"):
    question = SKILLS[skill].make(2, 7, CARDROOM)
    return Answer(question, (0,), right, 1.5, None, second_try)


def a_record():
    hand = start(STANDARD_STAKES, [100, 100, 100])
    return record_of(play_out(hand, shuffled(Random(1)), lambda hand: options(hand).stay.step))


def query(folder, statement):
    with closing(sqlite3.connect(folder / FILE_NAME)) as file, file:
        return file.execute(statement).fetchall()


def assert_usable(profile):
    [(before,)] = profile.read("SELECT count(*) FROM answers")
    profile.add_answer(an_answer())
    profile.add_hand(a_record(), 0, 20, None)
    assert profile.read("SELECT count(*) FROM answers") == [(before + 1,)]


def test_the_home_variable_moves_the_data(home):
    assert data_folder() == home


def test_settings_are_kept(open_profile):
    table = TableSetup(("maniac",)).to_text()
    open_profile().change_settings(four_colour=True, pace="none", table=table)
    assert open_profile().settings == Settings(four_colour=True, pace="none", table=table)


@pytest.mark.parametrize("stored", ['"warp"', "3", "{", "null"])
def test_a_senseless_setting_gives_way_to_its_default(open_profile, home, stored):
    open_profile().change_settings(four_colour=True)
    query(home, f"INSERT INTO settings VALUES ('pace', '{stored}'), ('unheard_of', '1')")
    assert open_profile().settings == Settings(four_colour=True)


@pytest.mark.parametrize("skill", SKILLS)
def test_a_question_is_stored_whole(open_profile, home, skill):
    answer = an_answer(skill=skill)
    open_profile().add_answer(answer)
    [(stored,)] = query(home, "SELECT question FROM answers")
    assert question_from_json(json.loads(stored)) == answer.question


def test_a_hand_is_stored_as_phh(open_profile, home):
    open_profile().add_hand(a_record(), 1, -5, None)
    [(stored,)] = query(home, "SELECT phh FROM hands")
    [(_, table)] = phh.all_tables(stored)
    assert phh.read_record(table) == a_record()


def test_only_first_attempts_are_scored(open_profile):
    profile = open_profile()
    for answer in an_answer(), an_answer(right=False), an_answer(second_try=True):
        profile.add_answer(answer)
    assert open_profile().recent_score("bring-in", 2) == Score(right=1, asked=2)


def test_marked_hands_are_left_out_of_the_results(open_profile):
    profile = open_profile()
    for net, set_deal in (50, None), (-20, None), (400, "steal"):
        profile.add_hand(a_record(), 0, net, set_deal)
    assert open_profile().results() == Results(hands=2, big_bets=1.5)


def test_two_windows_keep_each_others_work(open_profile):
    one, other = open_profile(), open_profile()
    one.change_settings(pace="slow")
    other.change_settings(four_colour=True)
    for profile in one, other, one:
        profile.add_answer(an_answer())
    third = open_profile()
    assert third.settings == Settings(pace="slow", four_colour=True)
    assert third.recent_score("bring-in", 2).asked == 3


def test_killing_the_app_loses_nothing_that_was_finished(open_profile, home):
    writer = """
        from razz_trainer.drills.core.answer import Answer
        from razz_trainer.drills.skills import SKILLS
        from razz_trainer.rules.house import CARDROOM
        from razz_trainer.store.file.folders import data_folder
        from razz_trainer.store.profile import Profile
        profile = Profile(data_folder())
        for seed in range(100_000):
            question = SKILLS["bring-in"].make(1, seed, CARDROOM)
            profile.add_answer(Answer(question, (0,), True, 1.0, None, False))
            print(seed + 1, flush=True)
    """
    command = [sys.executable, "-c", textwrap.dedent(writer)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as app:
        first = [app.stdout.readline() for _ in range(25)]
        app.kill()
        finished = int([*first, *app.stdout][-1])
    assert open_profile().notice is None
    assert query(home, "SELECT count(*) FROM answers")[0][0] >= finished >= 25


def test_a_newer_file_is_refused_untouched(open_profile, home):
    open_profile()
    query(home, "PRAGMA user_version = 999")
    before = (home / FILE_NAME).read_bytes()
    profile = open_profile()
    assert profile.notice.trouble is Trouble.NEWER
    assert_usable(profile)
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
    open_profile, home, monkeypatch, damage, checked_whole
):
    if not checked_whole:
        monkeypatch.setattr(schema, "WHOLE_CHECK_BYTES", 0)
    with closing(Profile(home)) as profile:
        for _ in range(30):
            profile.add_answer(an_answer())
    damaged = DAMAGE[damage]((home / FILE_NAME).read_bytes())
    (home / FILE_NAME).write_bytes(damaged)

    profile = open_profile()
    assert profile.notice.trouble is Trouble.SET_ASIDE
    assert_usable(profile)
    assert profile.notice.path.read_bytes() == damaged
    assert open_profile().notice is None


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
    with closing(Profile(home)) as profile:
        store_answers(profile, 600)


@pytest.mark.usefixtures("large_file")
@pytest.mark.parametrize("number", [50, 550])
def test_damage_near_either_end_of_a_large_file_is_found_at_the_start(open_profile, home, number):
    break_the_page_of(home, number)
    assert open_profile().notice.trouble is Trouble.SET_ASIDE


@pytest.mark.usefixtures("large_file")
def test_damage_deep_in_a_large_file_is_set_aside_after_a_run_meets_it(open_profile, home):
    break_the_page_of(home, 300)
    with closing(Profile(home)) as profile:
        assert profile.notice is None
        profile.read("SELECT question FROM answers")
        assert profile.notice.trouble is Trouble.DAMAGED
    assert open_profile().notice.trouble is Trouble.SET_ASIDE


def test_another_programs_database_is_kept_aside(open_profile, home):
    home.mkdir()
    query(home, "CREATE TABLE recipes (name)")
    foreign = (home / FILE_NAME).read_bytes()
    assert open_profile().notice.path.read_bytes() == foreign


def test_a_folder_that_cannot_be_made_still_lets_the_user_play(open_profile, tmp_path):
    (tmp_path / "file").write_text("in the way")
    profile = open_profile(tmp_path / "file" / "home")
    assert profile.notice.trouble is Trouble.UNWRITABLE
    assert_usable(profile)


def test_a_read_only_file_still_gives_its_settings(open_profile, home, monkeypatch):
    open_profile().change_settings(pace="slow")
    data, connect = (home / FILE_NAME).read_bytes(), sqlite3.connect

    def read_only(path, **options):
        """Permissions would not stop root."""
        if path == home / FILE_NAME:
            return connect(f"{path.as_uri()}?mode=ro", uri=True, **options)
        return connect(path, **options)

    monkeypatch.setattr(sqlite3, "connect", read_only)
    profile = open_profile()
    assert (profile.notice.trouble, profile.settings.pace) == (Trouble.UNWRITABLE, "slow")
    assert_usable(profile)
    assert (home / FILE_NAME).read_bytes() == data
    assert list(home.iterdir()) == [home / FILE_NAME]


def test_every_column_has_a_check():
    assert {table: list(columns) for table, columns in COLUMNS.items()} == schema.columns_at(
        schema.VERSION
    )
