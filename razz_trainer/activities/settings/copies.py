"""Where the user's data is, and which copies of it the app has kept."""

from dataclasses import dataclass
from pathlib import Path

from razz_trainer.store.backups.daily import daily_backups
from razz_trainer.store.file.data_file import DataFile
from razz_trainer.store.file.database import ASIDE_PREFIX


@dataclass(frozen=True, slots=True)
class KeptCopies:
    folder: Path
    newest_daily: Path | None
    last_replaced: Path | None  # by a restore or a reset


def kept_copies(file: DataFile) -> KeptCopies:
    replaced = file.folder.glob(f"{ASIDE_PREFIX}*")
    return KeptCopies(
        file.folder,
        next((each.path for each in daily_backups(file.folder)), None),
        max(replaced, key=lambda path: path.lstat().st_mtime, default=None),
    )
