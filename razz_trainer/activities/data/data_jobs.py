"""Export, backup, restore, reset and repair, as jobs. Each may raise `DataError`.

The work checks stored questions, and so loads every drill. It is imported in the worker process
alone, which keeps it out of the window's start-up.
"""

from datetime import date
from functools import partial
from pathlib import Path

from razz_trainer.activities.data import notices
from razz_trainer.activities.data.trouble import notice_words, salvage_words
from razz_trainer.activities.jobs import Job, file_job
from razz_trainer.store.backups.daily import next_daily_path
from razz_trainer.store.file.data_file import DataFile
from razz_trainer.store.file.database import FILE_NAME, Batch
from razz_trainer.store.file.faults import DataError, DataFault, Report
from razz_trainer.store.file.notice import Notice, Trouble
from razz_trainer.store.file.source import DataSource
from razz_trainer.store.learner.learner import Learner
from razz_trainer.store.settings import settings_kept_by_reset

_FAULT_OF = {Trouble.BUSY: DataFault.IN_USE, Trouble.DAMAGED: DataFault.LIVE_DAMAGED}


def export_job(learner: Learner, path: Path, decimal_comma: bool) -> Job[str]:
    """A job that writes the answers as CSV, and returns a message for the user."""
    job = file_job(partial(_export, learner.file.source(), path, decimal_comma))
    return job.then(lambda count: notices.exported(count, str(path)))


def backup_job(file: DataFile, path: Path) -> Job[str]:
    if unsaved := file.held_up_by_damage:
        work, warning = partial(_back_up_past_damage, file.folder, unsaved, path), ""
    else:
        work = partial(_back_up, file.source(), path)
        warning = f"\n{notices.only_this_run()}" if file.lacks_old_data else ""
    return file_job(work).then(lambda count: notices.backed_up(count, str(path)) + warning)


def daily_backup_job(file: DataFile, today: date) -> Job[None] | None:
    """The job for today's automatic backup, or None if none is due or the file has a problem."""
    damaged = file.notice and file.notice.trouble is Trouble.DAMAGED
    if damaged or not (file.on_disk and next_daily_path(file.folder, today)):
        return None
    return file_job(partial(_back_up_daily, file.source(), today))


def restore_job(file: DataFile, path: Path, *, in_part: bool = False) -> Job[str]:
    """A job that restores a backup, or with `in_part` whatever can be read of a damaged one."""
    _need_file(file)
    return file_job(partial(_restore, file.source(), path, in_part)).then(partial(_reload, file))


def reset_job(file: DataFile) -> Job[str]:
    kept = settings_kept_by_reset(file)
    _need_file(file)
    return file_job(partial(_reset, file.source(), kept)).then(partial(_reload, file))


def repair_job(file: DataFile) -> Job[str]:
    """A job that repairs the file, and then saves any work that the damage held up."""

    def reload(notice: Notice) -> str:
        file.reload(notice)
        return notice_words(notice)

    return file_job(partial(_repair, file.folder, file.job_patience)).then(reload)


def _need_file(file: DataFile) -> None:
    """Raise `DataError` while work is unsaved, since the copy that is kept aside would lack it."""
    file.catch_up()
    if not file.on_disk and file.notice:
        fault = _FAULT_OF.get(file.notice.trouble, DataFault.STAND_IN)
        raise DataError(fault, file.folder / FILE_NAME)


def _reload(file: DataFile, message: str) -> str:
    file.reload()
    return message


def _export(source: DataSource, path: Path, decimal_comma: bool, report: Report) -> int:
    from razz_trainer.store.learner.export import export_answers

    with source.connected() as live:
        return export_answers(live, source.folder, path, report, decimal_comma=decimal_comma)


def _back_up(source: DataSource, path: Path, report: Report) -> int:
    from razz_trainer.store.backups.operations import back_up

    with source.connected() as live:
        return back_up(live, source.folder, path, report)


def _back_up_past_damage(folder: Path, unsaved: Batch, path: Path, report: Report) -> int:
    from razz_trainer.store.backups.operations import back_up_past_damage

    return back_up_past_damage(folder, unsaved, path, report)


def _back_up_daily(source: DataSource, today: date, report: Report) -> None:
    from razz_trainer.store.backups.operations import back_up_daily

    with source.connected() as live:
        back_up_daily(live, source.folder, today, report)


def _restore(source: DataSource, path: Path, in_part: bool, report: Report) -> str:
    from razz_trainer.store.backups.operations import restore, restore_in_part

    task = source.folder, path, report, source.patience
    if not in_part:
        return notices.restored(path.name, str(restore(*task)))
    aside, found = restore_in_part(*task)
    return f"{notices.restored(path.name, str(aside))}\n\n{salvage_words(found)}"


def _reset(source: DataSource, kept: list[tuple[str, str]], report: Report) -> str:
    from razz_trainer.store.backups.operations import reset

    return notices.was_reset(str(reset(source.folder, kept, report, source.patience)))


def _repair(folder: Path, patience: float, report: Report) -> Notice:
    from razz_trainer.store.backups.operations import repair

    return repair(folder, report, patience)
