"""A full disk and a busy file: nothing is lost, and the file catches up."""

from contextlib import closing

import click
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from razz_trainer.activities.data.data_jobs import backup_job, reset_job
from razz_trainer.activities.data.trouble import unsaved_work
from razz_trainer.activities.review.hand_grades import next_reading
from razz_trainer.cli import profile as console
from razz_trainer.store import stand_in
from razz_trainer.store.file.database import FILE_NAME
from razz_trainer.store.file.faults import DataError, DataFault
from razz_trainer.store.file.notice import Trouble
from razz_trainer.store.learner.misses import put_right
from razz_trainer.store.profile import Profile
from tests.activities.sample_jobs import sent
from tests.cli.console import run
from tests.history.records import CASES, WORKED, results
from tests.store.hindrances import Disk, lock_on
from tests.store.stores import (
    an_answer,
    contents,
    give_answer,
    no_report,
    query,
    store_answers,
    write_old_format,
)

pytestmark = pytest.mark.usefixtures("no_waiting")


@pytest.fixture
def disk(home):
    with Disk().holding(home) as disk:
        yield disk


def play_hand(profile, net=10):
    profile.add_hand(results(WORKED)[0].record, 0, net, None)


def counts(path):
    tables = contents(path)
    return len(tables["answers"]), len(tables["hands"])


@pytest.mark.parametrize("from_the_start", [True, False])
def test_on_a_full_disk_a_backup_holds_the_unsaved_and_the_file_catches_up(
    disk, open_profile, home, tmp_path, from_the_start
):
    give_answer(profile := open_profile())
    disk.full = True
    profile = open_profile() if from_the_start else profile
    give_answer(profile, 2)
    play_hand(profile)
    assert profile.notice.trouble is Trouble.NOT_SAVED
    assert unsaved_work(profile) == {"answers": 1, "hands": 1}
    assert "2 answers" in backup_job(profile, tmp_path / "backup")(no_report)
    assert (counts(tmp_path / "backup"), counts(home / FILE_NAME)) == ((2, 1), (1, 0))
    assert contents(tmp_path / "backup")["unread_hands"] == [(1,)]

    disk.full = False
    profile.catch_up()
    assert (profile.notice, unsaved_work(profile), counts(home / FILE_NAME)) == (None, {}, (2, 1))


def test_unsaved_work_travels_to_a_job_whatever_the_files_journal(disk, open_profile, home):
    give_answer(profile := open_profile())
    query(home / FILE_NAME, "PRAGMA journal_mode = WAL")
    disk.full = True
    give_answer(profile, 2)
    assert "2 answers" in sent(backup_job(profile, home / "backup"))()
    assert counts(home / "backup") == (2, 0)


def test_a_write_that_the_system_refuses_halfway_loses_nothing(open_profile, home, tmp_path):
    resource = pytest.importorskip("resource", reason="Windows cannot limit a file's size")
    store_answers(profile := open_profile(), 500)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, limits[1]))
    try:
        give_answer(profile)
        job = backup_job(profile, tmp_path / "backup")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert profile.notice.trouble is Trouble.NOT_SAVED
    job(no_report)
    profile.catch_up()
    assert counts(tmp_path / "backup") == counts(home / FILE_NAME) == (501, 0)


def test_data_is_not_replaced_while_some_is_unsaved(disk, open_profile):
    profile = open_profile()
    disk.full = True
    give_answer(profile)
    with pytest.raises(DataError) as raised:
        reset_job(profile)
    assert raised.value.fault is DataFault.STAND_IN


@pytest.mark.parametrize("kind", ["SHARED", "IMMEDIATE", "EXCLUSIVE"])
@pytest.mark.parametrize("version", [1, 2])
def test_a_run_that_starts_under_a_lock_has_its_data_and_is_saved_on_closing(home, kind, version):
    answers, hands = counts(write_old_format(home / FILE_NAME, version))
    with lock_on(home, kind):
        profile = Profile(home)
        assert profile.notice.trouble is Trouble.BUSY
        give_answer(profile)
        play_hand(profile)
        assert profile.read("SELECT count(*) FROM answers") == [(answers + 1,)]
    profile.close()
    assert counts(home / FILE_NAME) == (answers + 1, hands + 1)


def test_what_the_lock_holder_adds_is_not_mixed_up_with_the_unsaved(open_profile, home):
    profile, other = open_profile(), open_profile()
    with lock_on(home):
        give_answer(profile, 1, right=False)
        put_right(profile, an_answer(1).question)
        play_hand(profile, net=1)
        assert next_reading(profile) is None
    give_answer(other, 2, right=False)
    play_hand(other, net=2)
    profile.catch_up()
    assert query(home / FILE_NAME, "SELECT seed FROM misses") == [(an_answer(2).question.seed,)]
    waiting = "SELECT net FROM hands JOIN unread_hands ON id = hand_id ORDER BY id"
    assert query(home / FILE_NAME, waiting) == [(2,), (1,)]


def test_a_run_that_could_read_nothing_does_not_lower_a_level(open_profile, home, monkeypatch):
    open_profile().write("INSERT INTO standings VALUES ('bring-in', 3, 0, '111', 4)")
    open_profile().change_settings(pace="slow")
    monkeypatch.setattr(stand_in, "_copy_of", lambda path: None)
    with lock_on(home):
        give_answer(profile := open_profile())
    profile.catch_up()
    assert query(home / FILE_NAME, "SELECT level FROM standings") == [(3,)]
    assert (counts(home / FILE_NAME), profile.settings.pace) == ((1, 0), "slow")


@settings(max_examples=15)
@given(st.lists(st.tuples(st.booleans(), st.sampled_from(["", "full", "lock"])), max_size=8))
def test_trouble_that_comes_and_goes_leaves_the_data_of_a_quiet_run(tmp_path_factory, steps):
    def kept(troubled):
        folder = tmp_path_factory.mktemp("home")
        with Disk().holding(folder) as disk, closing(Profile(folder)) as profile:
            for seed, (right, trouble) in enumerate(steps):
                disk.full = troubled and trouble == "full"
                if troubled and trouble == "lock":
                    with lock_on(folder):
                        give_answer(profile, seed, right)
                else:
                    give_answer(profile, seed, right)
            disk.full = False
        tables = contents(folder / FILE_NAME)
        return tables | {"answers": [row[2:] for row in tables["answers"]]}

    assert kept(troubled=True) == kept(troubled=False)


def test_a_command_waits_for_a_lock(capsys, home, monkeypatch):
    Profile(home).close()
    with lock_on(home) as other:
        monkeypatch.setattr(console, "echo_error", lambda text: other.rollback())
        [report] = run(capsys, "import", CASES / "worked-hand.phh", "--json").objects
    assert (report["imported"], counts(home / FILE_NAME)) == (1, (0, 1))


def test_a_command_gives_up_on_a_lock_that_stays_and_blames_no_folder(capsys, home):
    Profile(home).close()
    with (
        lock_on(home),
        pytest.raises(click.ClickException, match="Try again"),
        console.open_profile(),
    ):
        pass
    assert "Waiting for it" in capsys.readouterr().err
