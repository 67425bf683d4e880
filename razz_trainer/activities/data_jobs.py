"""Export, backup, restore and reset, as work that the window runs in another thread."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from razz_trainer.store.database import FILE_NAME
from razz_trainer.store.faults import DataError, Fault, Report, writing_to
from razz_trainer.store.profile import Profile
from razz_trainer.text import notices

# It returns what to tell the user, or raises `DataError`.
Job = Callable[[Report], str]


def export_job(profile: Profile, path: Path, decimal_comma: bool) -> Job:
    # Imported here, like the backups below: they bring in the drills, which Settings does not need.
    from razz_trainer.store.export import export_answers

    def export(live: sqlite3.Connection, report: Report) -> str:
        answers = export_answers(live, profile.folder, path, report, decimal_comma=decimal_comma)
        return notices.exported(answers, str(path))

    return _job(profile, export)


def backup_job(profile: Profile, path: Path) -> Job:
    from razz_trainer.store import backups

    def back_up(live: sqlite3.Connection, report: Report) -> str:
        return notices.backed_up(backups.back_up(live, profile.folder, path, report), str(path))

    return _job(profile, back_up)


def restore_job(profile: Profile, path: Path) -> Job:
    from razz_trainer.store import backups

    def restore(live: sqlite3.Connection, report: Report) -> str:
        return notices.restored(path.name, str(backups.restore(live, profile.folder, path, report)))

    _need_file(profile)
    return _job(profile, restore)


def reset_job(profile: Profile) -> Job:
    from razz_trainer.store import backups

    def reset(live: sqlite3.Connection, report: Report) -> str:
        return notices.was_reset(str(backups.reset(live, profile.folder, report)))

    _need_file(profile)
    return _job(profile, reset)


def _need_file(profile: Profile) -> None:
    if not profile.on_disk:
        raise DataError(Fault.STAND_IN, profile.folder / FILE_NAME)


def _job(profile: Profile, work: Callable[[sqlite3.Connection, Report], str]) -> Job:
    """The profile is touched now, in the window's thread, and not by the job."""
    with writing_to(profile.folder / FILE_NAME):
        live = profile.second_connection()

    def job(report: Report) -> str:
        with closing(live):
            return work(live, report)

    return job
