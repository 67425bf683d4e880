"""A full disk and a busy file: nothing is lost, and the file catches up."""

import click
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from razz_trainer.activities.data.data_jobs import backup_job, reset_job
from razz_trainer.activities.data.watch import unsaved_work
from razz_trainer.activities.review.hand_grades import next_reading
from razz_trainer.activities.settings.app_settings import AppSettings
from razz_trainer.cli import user_data as console
from razz_trainer.store.file import stand_in
from razz_trainer.store.file.database import FILE_NAME
from razz_trainer.store.file.faults import DataError, DataFault
from razz_trainer.store.file.notice import Trouble
from razz_trainer.store.hands.practice import add_hand
from razz_trainer.store.learner.learner import Learner
from razz_trainer.store.learner.misses import put_right
from razz_trainer.store.opening import open_data_file
from tests.activities.sample_jobs import sent
from tests.cli.console import run
from tests.history.records import CASES, WORKED, results
from tests.store.hindrances import Disk, lock_on
from tests.store.stores import (
    an_answer,
    contents,
    give_answer,
    learner_in,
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


def play_hand(learner, net=10):
    add_hand(learner, results(WORKED)[0].record, 0, net, None)


def counts(path):
    tables = contents(path)
    return len(tables["answers"]), len(tables["hands"])


@pytest.mark.parametrize("from_the_start", [True, False])
def test_on_a_full_disk_a_backup_holds_the_unsaved_and_the_file_catches_up(
    disk, open_learner, home, tmp_path, from_the_start
):
    give_answer(learner := open_learner())
    disk.full = True
    learner = open_learner() if from_the_start else learner
    give_answer(learner, 2)
    play_hand(learner)
    assert learner.file.notice.trouble is Trouble.NOT_SAVED
    assert unsaved_work(learner.file) == {"answers": 1, "hands": 1}
    assert "2 answers" in backup_job(learner.file, tmp_path / "backup")(no_report)
    assert (counts(tmp_path / "backup"), counts(home / FILE_NAME)) == ((2, 1), (1, 0))
    assert contents(tmp_path / "backup")["unread_hands"] == [(1,)]

    disk.full = False
    learner.file.catch_up()
    assert (learner.file.notice, unsaved_work(learner.file), counts(home / FILE_NAME)) == (
        None,
        {},
        (2, 1),
    )


def test_unsaved_work_travels_to_a_job_whatever_the_files_journal(disk, open_learner, home):
    give_answer(learner := open_learner())
    query(home / FILE_NAME, "PRAGMA journal_mode = WAL")
    disk.full = True
    give_answer(learner, 2)
    assert "2 answers" in sent(backup_job(learner.file, home / "backup"))()
    assert counts(home / "backup") == (2, 0)


def test_a_write_that_the_system_refuses_halfway_loses_nothing(open_learner, home, tmp_path):
    resource = pytest.importorskip("resource", reason="Windows cannot limit a file's size")
    # The next answer fits the last page, so that the half-written file can still be read.
    store_answers(learner := open_learner(), 502)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, limits[1]))
    try:
        give_answer(learner)
        job = backup_job(learner.file, tmp_path / "backup")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert learner.file.notice.trouble is Trouble.NOT_SAVED
    job(no_report)
    learner.file.catch_up()
    assert counts(tmp_path / "backup") == counts(home / FILE_NAME) == (503, 0)


def test_data_is_not_replaced_while_some_is_unsaved(disk, open_learner):
    learner = open_learner()
    disk.full = True
    give_answer(learner)
    with pytest.raises(DataError) as raised:
        reset_job(learner.file)
    assert raised.value.fault is DataFault.STAND_IN


@pytest.mark.parametrize("kind", ["SHARED", "IMMEDIATE", "EXCLUSIVE"])
@pytest.mark.parametrize("version", [1, 2])
def test_a_run_that_starts_under_a_lock_has_its_data_and_is_saved_on_closing(home, kind, version):
    answers, hands = counts(write_old_format(home / FILE_NAME, version))
    with lock_on(home, kind):
        learner = Learner(open_data_file(home))
        assert learner.file.notice.trouble is Trouble.BUSY
        give_answer(learner)
        play_hand(learner)
        assert learner.file.read("SELECT count(*) FROM answers") == [(answers + 1,)]
    learner.file.close()
    assert counts(home / FILE_NAME) == (answers + 1, hands + 1)


def test_what_the_lock_holder_adds_is_not_mixed_up_with_the_unsaved(open_learner, home):
    learner, other = open_learner(), open_learner()
    with lock_on(home):
        give_answer(learner, 1, right=False)
        put_right(learner, an_answer(1).question)
        play_hand(learner, net=1)
        assert next_reading(learner) is None
    give_answer(other, 2, right=False)
    play_hand(other, net=2)
    learner.file.catch_up()
    assert query(home / FILE_NAME, "SELECT seed FROM misses") == [(an_answer(2).question.seed,)]
    waiting = "SELECT net FROM hands JOIN unread_hands ON id = hand_id ORDER BY id"
    assert query(home / FILE_NAME, waiting) == [(2,), (1,)]


def test_a_run_that_could_read_nothing_does_not_lower_a_level(open_learner, home, monkeypatch):
    open_learner().file.write("INSERT INTO standings VALUES ('bring-in', 3, 0, '111', 4)")
    AppSettings(open_learner().file).change(pace="slow")
    monkeypatch.setattr(stand_in, "_copy_of", lambda path: None)
    with lock_on(home):
        give_answer(learner := open_learner())
    learner.file.catch_up()
    assert query(home / FILE_NAME, "SELECT level FROM standings") == [(3,)]
    assert (counts(home / FILE_NAME), AppSettings(learner.file).current.pace) == ((1, 0), "slow")


@settings(max_examples=15)
@given(st.lists(st.tuples(st.booleans(), st.sampled_from(["", "full", "lock"])), max_size=8))
def test_trouble_that_comes_and_goes_leaves_the_data_of_a_quiet_run(tmp_path_factory, steps):
    def kept(troubled):
        folder = tmp_path_factory.mktemp("home")
        with Disk().holding(folder) as disk, learner_in(folder) as learner:
            for seed, (right, trouble) in enumerate(steps):
                disk.full = troubled and trouble == "full"
                if troubled and trouble == "lock":
                    with lock_on(folder):
                        give_answer(learner, seed, right)
                else:
                    give_answer(learner, seed, right)
            disk.full = False
        tables = contents(folder / FILE_NAME)
        return tables | {"answers": [row[2:] for row in tables["answers"]]}

    assert kept(troubled=True) == kept(troubled=False)


def test_a_command_waits_for_a_lock(capsys, home, monkeypatch):
    open_data_file(home).close()
    with lock_on(home) as other:
        monkeypatch.setattr(console, "echo_error", lambda text: other.rollback())
        [report] = run(capsys, "import", CASES / "worked-hand.phh", "--json").objects
    assert (report["imported"], counts(home / FILE_NAME)) == (1, (0, 1))


def test_a_command_gives_up_on_a_lock_that_stays_and_blames_no_folder(capsys, home):
    open_data_file(home).close()
    with (
        lock_on(home),
        pytest.raises(click.ClickException, match="Try again"),
        console.open_learner(),
    ):
        pass
    assert "Waiting for it" in capsys.readouterr().err
