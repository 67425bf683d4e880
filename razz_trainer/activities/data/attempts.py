"""Try a job on the user's data, so that a failure comes back as a result that can be shown."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from razz_trainer.activities.data.trouble import fault_words
from razz_trainer.activities.jobs import Job, Result
from razz_trainer.store.file.data_file import DataFile
from razz_trainer.store.file.faults import DataError, DataFault, Report

DAMAGED_BACKUP = (DataFault.DAMAGED, DataFault.CUT_SHORT, DataFault.SENSELESS)


@dataclass(frozen=True, slots=True)
class Setback:
    """Why a job was not done, and what may help."""

    reason: str
    needs_repair: bool  # the data file is damaged
    can_restore_in_part: bool  # the backup is damaged


def attempt(file: DataFile, make: Callable[[], Job[Result]]) -> Job[Result | Setback] | Setback:
    """Make a job. A `DataError`, now or in its work, becomes a `Setback`."""
    try:
        return with_setbacks(file, make())
    except DataError as error:
        return _setback(file, error)


def with_setbacks(file: DataFile, job: Job[Result]) -> Job[Result | Setback]:
    """The same job, whose result is a `Setback` if its work raises `DataError`."""

    def keep(outcome: Any) -> Result | Setback:
        return _setback(file, outcome) if isinstance(outcome, DataError) else job.keep(outcome)

    return Job(partial(_outcome_or_error, job.work), keep, job.writes)


def _outcome_or_error(work: Callable[[Report], object], report: Report) -> object:
    try:
        return work(report)
    except DataError as error:
        return error


def _setback(file: DataFile, error: DataError) -> Setback:
    if damaged := error.fault is DataFault.LIVE_DAMAGED:
        file.report_damage()
    return Setback(fault_words(error), damaged, error.fault in DAMAGED_BACKUP)
