"""Export, backup, restore, reset and repair, as jobs. Each may raise `DataError`."""

from functools import partial
from pathlib import Path

from razz_trainer.activities.data import notices
from razz_trainer.activities.data.trouble import salvage_words
from razz_trainer.activities.jobs import Job, file_job
from razz_trainer.store.backups import operations as backups
from razz_trainer.store.file.database import FILE_NAME
from razz_trainer.store.file.faults import DataError, DataFault, Report
from razz_trainer.store.file.notice import Notice, Trouble
from razz_trainer.store.file.source import DataSource
from razz_trainer.store.learner.export import export_answers
from razz_trainer.store.profile import Profile

# A backup that is refused for one of these can still be restored in part.
DAMAGED_BACKUP = (DataFault.DAMAGED, DataFault.CUT_SHORT, DataFault.SENSELESS)
_FAULT_OF = {Trouble.BUSY: DataFault.IN_USE, Trouble.DAMAGED: DataFault.LIVE_DAMAGED}


def export_job(profile: Profile, path: Path, decimal_comma: bool) -> Job[str]:
    """Its result is what to tell the user, like that of a backup, a restore and a reset."""
    job = file_job(partial(_export, profile.source(), path, decimal_comma))
    return job.then(lambda count: notices.exported(count, str(path)))


def backup_job(profile: Profile, path: Path) -> Job[str]:
    if unsaved := profile.held_up_by_damage:
        job, warning = (
            file_job(partial(backups.back_up_past_damage, profile.folder, unsaved, path)),
            "",
        )
    else:
        job = file_job(partial(_back_up, profile.source(), path))
        warning = f"\n{notices.only_this_run()}" if profile.lacks_old_data else ""
    return job.then(lambda count: notices.backed_up(count, str(path)) + warning)


def restore_job(profile: Profile, path: Path, *, in_part: bool = False) -> Job[str]:
    """`in_part` takes whatever can be read of a damaged backup."""
    _need_file(profile)
    return file_job(partial(_restore, profile.source(), path, in_part))


def reset_job(profile: Profile) -> Job[str]:
    kept = profile.read(f"SELECT name, value FROM settings WHERE {backups.KEPT_BY_RESET}")
    _need_file(profile)
    job = file_job(partial(backups.reset, profile.folder, kept, patience=profile.job_patience))
    return job.then(lambda aside: notices.was_reset(str(aside)))


def repair_job(profile: Profile) -> Job[Notice]:
    """Its notice goes to `Profile.reload`, which then saves whatever was waiting."""
    return file_job(partial(backups.repair, profile.folder, patience=profile.job_patience))


def _export(source: DataSource, path: Path, decimal_comma: bool, report: Report) -> int:
    with source.connected() as live:
        return export_answers(live, source.folder, path, report, decimal_comma=decimal_comma)


def _back_up(source: DataSource, path: Path, report: Report) -> int:
    with source.connected() as live:
        return backups.back_up(live, source.folder, path, report)


def _restore(source: DataSource, path: Path, in_part: bool, report: Report) -> str:
    task = source.folder, path, report, source.patience
    if not in_part:
        return notices.restored(path.name, str(backups.restore(*task)))
    aside, found = backups.restore_in_part(*task)
    return f"{notices.restored(path.name, str(aside))}\n\n{salvage_words(found)}"


def _need_file(profile: Profile) -> None:
    """The data that is replaced is kept aside, and what is unsaved would be missing from it."""
    profile.catch_up()
    if not profile.on_disk and profile.notice:
        fault = _FAULT_OF.get(profile.notice.trouble, DataFault.STAND_IN)
        raise DataError(fault, profile.folder / FILE_NAME)
