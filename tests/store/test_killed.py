"""Work that is killed leaves nothing behind, once the app has been started again."""

import os
import subprocess
import sys

import pytest

from razz_trainer.activities.data.data_jobs import backup_job
from razz_trainer.store.file.database import FILE_NAME
from razz_trainer.store.opening import open_data_file
from tests.store.stores import contents, full_file, no_report, query

KILLED = """
import os, sys
from pathlib import Path
from razz_trainer.activities.data.data_jobs import *
from razz_trainer.store.opening import open_data_file
from razz_trainer.activities.data.folder import data_folder
learner, place = Learner(open_data_file(data_folder())), Path(sys.argv[1])
def report(share):
    if any(place.rglob("*.part")):
        os._exit(9)
{job}(report)
"""
JOBS = (
    "restore_job(learner.file, place / 'backup')",
    "backup_job(learner.file, place / 'another')",
    "export_job(learner, place / 'answers.csv', False)",
    "repair_job(learner.file)",
    "daily_backup_job(learner.file, date.today())",
)


def files_under(folder):
    return {path for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def filled(home, tmp_path):
    home.mkdir()
    for path in home / FILE_NAME, tmp_path / "backup":
        path.write_bytes(full_file())


@pytest.mark.usefixtures("filled")
@pytest.mark.parametrize("job", JOBS, ids=lambda job: job.partition("_job")[0])
def test_a_killed_job_leaves_no_copy_and_changes_nothing(home, tmp_path, job):
    (scratch := tmp_path / "scratch").mkdir()
    files, data = files_under(tmp_path), contents(home / FILE_NAME)
    places = dict.fromkeys(("TMPDIR", "SQLITE_TMPDIR", "TEMP", "TMP"), str(scratch))
    command = [sys.executable, "-c", KILLED.format(job=job), tmp_path]
    assert subprocess.run(command, env=os.environ | places).returncode == 9
    open_data_file(home).close()
    assert (files_under(tmp_path), contents(home / FILE_NAME)) == (files, data)


@pytest.mark.usefixtures("filled")
def test_a_second_window_leaves_a_backup_under_way_alone(open_learner, home, tmp_path):
    backup_job(open_learner().file, tmp_path / "mine")(lambda share: open_data_file(home).close())
    assert contents(tmp_path / "mine") == contents(home / FILE_NAME)


def test_only_a_draft_is_ever_removed(open_learner, home, tmp_path):
    backup_job(open_learner().file, tmp_path / "mine")(no_report)
    note = home / f"{FILE_NAME}-draft-1"
    query(note, "CREATE TABLE draft (path)")
    query(note, f"INSERT INTO draft VALUES ('{tmp_path / 'mine'}')")
    open_learner()
    assert files_under(tmp_path) == {home / FILE_NAME, tmp_path / "mine"}
