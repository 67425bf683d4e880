"""Export, backup, restore, reset and repair, as work that the window runs in another thread."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from datetime import date
from functools import partial
from pathlib import Path

from razz_trainer.activities.data import notices
from razz_trainer.store.backups.daily import Daily, daily_backups, next_daily_path
from razz_trainer.store.file.database import FILE_NAME
from razz_trainer.store.file.faults import DataError, DataFault, Report, writing_to
from razz_trainer.store.file.notice import Notice, Salvage, Trouble
from razz_trainer.store.profile import Profile

# It returns what to tell the user, or raises `DataError`.
Job = Callable[[Report], str]

# A backup that is refused for one of these can still be restored in part.
DAMAGED_BACKUP = (DataFault.DAMAGED, DataFault.CUT_SHORT, DataFault.SENSELESS)
_FAULT_OF = {Trouble.BUSY: DataFault.IN_USE, Trouble.DAMAGED: DataFault.LIVE_DAMAGED}


def notice_words(notice: Notice) -> str:
    text = notices.notice_text(notice.trouble.name, str(notice.path), notice.detail)
    if notice.stops_saving:
        return f"{notices.not_saved_until_repaired()} {text}"
    return f"{text}\n{_salvage_words(notice.salvage)}" if notice.salvage else text


def fault_words(error: DataError) -> str:
    return notices.fault_text(error.fault.name, str(error.path), error.detail)


def backup_to_offer(folder: Path, notice: Notice) -> Daily | None:
    """The newest daily backup, where data was or may have been lost."""
    found = notice.salvage
    lost = notice.trouble is Trouble.EMPTIED or (found and not found.is_whole)
    return next(iter(daily_backups(folder)), None) if lost else None


def unsaved_work(profile: Profile) -> dict[str, int]:
    """By table. It is empty if closing now would lose no more than a setting."""
    tables = ("answers", "hands", "exams", "sprints", "lessons", "marks")
    return {table: count for table in tables if (count := profile.count_unsaved(table))}


def export_job(profile: Profile, path: Path, decimal_comma: bool) -> Job:
    # Imported here, like the backups below: they bring in the drills, which Settings does not need.
    from razz_trainer.store.learner.export import export_answers

    live = _second_connection(profile)

    def export(report: Report) -> str:
        with closing(live):
            count = export_answers(live, profile.folder, path, report, decimal_comma=decimal_comma)
        return notices.exported(count, str(path))

    return export


def backup_job(profile: Profile, path: Path) -> Job:
    from razz_trainer.store.backups import operations as backups

    if unsaved := profile.held_up_by_damage:
        rescue = partial(backups.back_up_past_damage, profile.folder, unsaved, path)
        return lambda report: notices.backed_up(rescue(report), str(path))
    live = _second_connection(profile)
    warning = f"\n{notices.only_this_run()}" if profile.lacks_old_data else ""

    def back_up(report: Report) -> str:
        with closing(live):
            count = backups.back_up(live, profile.folder, path, report)
        return notices.backed_up(count, str(path)) + warning

    return back_up


def daily_backup_job(profile: Profile, today: date) -> Callable[[Report], None] | None:
    """None when none is due, or while there is trouble with the data."""
    troubled = profile.notice and profile.notice.trouble is Trouble.DAMAGED
    if troubled or not (profile.on_disk and next_daily_path(profile.folder, today)):
        return None
    live = _second_connection(profile)

    def back_up(report: Report) -> None:
        # In the job's own thread, since no one is waiting for it.
        from razz_trainer.store.backups import operations as backups

        with closing(live):
            backups.back_up_daily(live, profile.folder, today, report)

    return back_up


def restore_job(profile: Profile, path: Path, *, in_part: bool = False) -> Job:
    """`in_part` takes whatever can be read of a damaged backup."""
    from razz_trainer.store.backups import operations as backups

    def restore(report: Report) -> str:
        task = profile.folder, path, report, profile.job_patience
        if not in_part:
            return notices.restored(path.name, str(backups.restore(*task)))
        aside, found = backups.restore_in_part(*task)
        return f"{notices.restored(path.name, str(aside))}\n\n{_salvage_words(found)}"

    _need_file(profile)
    return restore


def reset_job(profile: Profile) -> Job:
    from razz_trainer.store.backups import operations as backups

    kept = profile.read(f"SELECT name, value FROM settings WHERE {backups.KEPT_BY_RESET}")
    _need_file(profile)
    return lambda report: notices.was_reset(
        str(backups.reset(profile.folder, kept, report, profile.job_patience))
    )


def repair_job(profile: Profile) -> Callable[[Report], Notice]:
    """Its notice goes to `Profile.reload`, which then saves whatever was waiting."""
    from razz_trainer.store.backups import operations as backups

    return lambda report: backups.repair(profile.folder, report, profile.job_patience)


def _salvage_words(found: Salvage) -> str:
    return notices.salvage_text(found.saved, found.lost, found.doubtful)


def _need_file(profile: Profile) -> None:
    """The data that is replaced is kept aside, and what is unsaved would be missing from it."""
    profile.catch_up()
    if not profile.on_disk and profile.notice:
        fault = _FAULT_OF.get(profile.notice.trouble, DataFault.STAND_IN)
        raise DataError(fault, profile.folder / FILE_NAME)


def _second_connection(profile: Profile) -> sqlite3.Connection:
    """The profile is touched now, in the window's thread, and not by the job."""
    with writing_to(profile.folder / FILE_NAME):
        return profile.second_connection()
