"""The backup that the app makes by itself, once a day."""

from datetime import date
from functools import partial

from razz_trainer.activities.jobs import Job, file_job
from razz_trainer.store.backups.daily import next_daily_path
from razz_trainer.store.file.faults import Report
from razz_trainer.store.file.notice import Trouble
from razz_trainer.store.file.source import DataSource
from razz_trainer.store.profile import Profile


def daily_backup_job(profile: Profile, today: date) -> Job[None] | None:
    """None when none is due, or while there is trouble with the data."""
    troubled = profile.notice and profile.notice.trouble is Trouble.DAMAGED
    if troubled or not (profile.on_disk and next_daily_path(profile.folder, today)):
        return None
    return file_job(partial(_back_up, profile.source(), today))


def _back_up(source: DataSource, today: date, report: Report) -> None:
    # Imported here to keep the drills out of the start-up.
    from razz_trainer.store.backups.operations import back_up_daily

    with source.connected() as live:
        back_up_daily(live, source.folder, today, report)
