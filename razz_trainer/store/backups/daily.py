"""The automatic backups: their names, and which of them are kept."""

import re
import sqlite3
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from razz_trainer.store.file.database import connect_to_read, is_damage

FOLDER_NAME = "daily-backups"
KEPT = 5
# The number gives their order, which a wrong clock cannot upset.
_NAME = re.compile(r"razz-trainer-daily-(\d+)-(\d{4}-\d\d-\d\d)\.sqlite3")


class Daily(NamedTuple):
    number: int
    day: date
    path: Path


class Size(NamedTuple):
    answers: int
    hands: int


def daily_backups(folder: Path) -> list[Daily]:
    """The daily backups in a data folder, newest first."""
    found = []
    with suppress(OSError):
        for path in (folder / FOLDER_NAME).iterdir():
            with suppress(ValueError):
                if named := _NAME.fullmatch(path.name):
                    found.append(Daily(int(named[1]), date.fromisoformat(named[2]), path))
    return sorted(found, reverse=True)


def next_daily_path(folder: Path, today: date) -> Path | None:
    """The path for today's backup, or None if it has been made already."""
    newest = next(iter(daily_backups(folder)), None)
    if newest and newest.day == today:
        return None
    number = newest.number + 1 if newest else 1
    return folder / FOLDER_NAME / f"razz-trainer-daily-{number:04}-{today}.sqlite3"


def size_of(data: sqlite3.Connection) -> Size:
    query = "SELECT (SELECT count(*) FROM answers), (SELECT count(*) FROM hands)"
    return Size(*data.execute(query).fetchone())


def thin_out(folder: Path) -> None:
    """Delete old backups, keeping the newest few and those with the most answers and hands.

    A reset or a loss therefore never pushes the last good one out.
    """
    sizes = {each.path: _size_of_file(each.path) for each in daily_backups(folder)}
    known = {path: size for path, size in sizes.items() if size is not None}
    kept = set(list(known)[:KEPT])
    for place in range(len(Size._fields)):
        kept.update(sorted(known, key=lambda path: -known[path][place])[:1])
    for path in known.keys() - kept:
        with suppress(OSError):
            path.unlink()


def _size_of_file(path: Path) -> Size | None:
    """Count a backup's answers and hands: zero if it is damaged, None if it cannot be opened."""
    try:
        with closing(connect_to_read(path, past_locks=True)) as file:
            return size_of(file)
    except sqlite3.Error as error:
        return Size(0, 0) if is_damage(error) else None
