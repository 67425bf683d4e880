"""Export of hands, as long work that reports its progress and can be cancelled."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from razz_trainer.history.details import without_names
from razz_trainer.history.phh import write_hand
from razz_trainer.store import hands
from razz_trainer.store.database import FILE_NAME
from razz_trainer.store.faults import Report, writing_to
from razz_trainer.store.files import refuse_live_file, replacing
from razz_trainer.store.profile import Profile
from razz_trainer.store.selection import Selection


def export_job(
    profile: Profile, selection: Selection, path: Path, hide_names: bool
) -> Callable[[Report], int]:
    """The job returns the number of hands, or raises `DataError`."""
    refuse_live_file(path, profile.folder)
    with writing_to(profile.folder / FILE_NAME):
        live = profile.second_connection()

    def job(report: Report) -> int:
        written = 0
        with closing(live), replacing(path) as draft, draft.open("w", encoding="utf-8") as file:
            hands.read_all_unread(live, lambda: report(0))
            for written, stored in enumerate(_selected(live, selection, report), start=1):
                record = stored.record()
                file.write(write_hand(without_names(record) if hide_names else record, written))
        return written

    return job


def _selected(
    live: sqlite3.Connection, selection: Selection, report: Report
) -> Iterator[hands.StoredHand]:
    """In short reads, so that another window can save between them."""
    where, values = selection.where()
    ids = live.execute(
        f"SELECT hand_id FROM hand_facts WHERE {where} ORDER BY 1", values
    ).fetchall()
    for done, hand in enumerate(ids):
        report(done / len(ids))
        query = f"SELECT {hands.STORED_COLUMNS} FROM hands WHERE id = ?"
        yield from (hands.StoredHand(*row) for row in live.execute(query, hand).fetchall())
