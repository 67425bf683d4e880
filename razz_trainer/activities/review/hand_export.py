"""Export of hands, as a job."""

import sqlite3
from collections.abc import Iterator
from functools import partial
from itertools import count
from pathlib import Path
from typing import IO

from razz_trainer.activities.jobs import Job, file_job
from razz_trainer.history.details import without_names
from razz_trainer.history.formats.phh import write_hand
from razz_trainer.store.file.drafts import drafting
from razz_trainer.store.file.faults import Report
from razz_trainer.store.file.files import refuse_live_file
from razz_trainer.store.file.source import DataSource
from razz_trainer.store.hands import stored as hands
from razz_trainer.store.hands.seal import write_sealed
from razz_trainer.store.hands.selection import Selection
from razz_trainer.store.learner.learner import Learner


def export_job(learner: Learner, selection: Selection, path: Path, hide_names: bool) -> Job[int]:
    """Export to a path that the user has agreed to replace.

    The job returns the number of hands, or raises `DataError`.
    """
    refuse_live_file(path, learner.file.folder)
    return file_job(partial(_export, learner.file.source(), selection, path, hide_names))


def write_hands(
    source: DataSource, selection: Selection, file: IO[bytes], hide_names: bool, report: Report
) -> int:
    """Write the selected hands as PHH, and return their number."""
    with source.connected() as live:
        return write_sealed(file, _exported_hands(live, selection, hide_names, report))


def _export(
    source: DataSource, selection: Selection, path: Path, hide_names: bool, report: Report
) -> int:
    with drafting(path, source.folder) as draft, draft.open("wb") as file:
        return write_hands(source, selection, file, hide_names, report)


def _exported_hands(
    live: sqlite3.Connection, selection: Selection, hide_names: bool, report: Report
) -> Iterator[str]:
    """Yield each selected hand as a numbered section of a .phhs file."""
    hands.read_all_unread(live, lambda: report(0))
    numbers = count(1)
    for stored in _selected(live, selection, report):
        try:
            record = stored.record()
        except ValueError:  # the list shows it as damaged
            continue
        yield write_hand(without_names(record) if hide_names else record, next(numbers))


def _selected(
    live: sqlite3.Connection, selection: Selection, report: Report
) -> Iterator[hands.StoredHand]:
    """Read the hands one by one, so that another window can save between them."""
    where, values = selection.where()
    ids = live.execute(
        f"SELECT hand_id FROM hand_facts WHERE {where} ORDER BY 1", values
    ).fetchall()
    for done, hand in enumerate(ids):
        report(done / len(ids))
        query = f"SELECT {hands.STORED_COLUMNS} FROM hands WHERE id = ?"
        yield from (hands.StoredHand(*row) for row in live.execute(query, hand).fetchall())
