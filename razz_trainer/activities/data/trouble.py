"""What is wrong with the user's data, in words, and the backup that may help."""

from pathlib import Path

from razz_trainer.activities.data import notices
from razz_trainer.store.backups.daily import Daily, daily_backups
from razz_trainer.store.file.faults import DataError
from razz_trainer.store.file.notice import Notice, Salvage, Trouble


def notice_words(notice: Notice) -> str:
    text = notices.notice_text(notice.trouble.name, str(notice.path), notice.detail)
    if notice.stops_saving:
        return f"{notices.not_saved_until_repaired()} {text}"
    return f"{text}\n{salvage_words(notice.salvage)}" if notice.salvage else text


def fault_words(error: DataError) -> str:
    return notices.fault_text(error.fault.name, str(error.path), error.detail)


def salvage_words(found: Salvage) -> str:
    return notices.salvage_text(found.saved, found.lost, found.doubtful)


def backup_to_offer(folder: Path, notice: Notice) -> Daily | None:
    """The newest daily backup, where data was or may have been lost."""
    found = notice.salvage
    lost = notice.trouble is Trouble.EMPTIED or (found and not found.is_whole)
    return next(iter(daily_backups(folder)), None) if lost else None
