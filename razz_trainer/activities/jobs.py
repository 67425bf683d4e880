"""Long work, in a form that can be sent to another process.

An activity returns a `Job`. The command line calls it, and the window has a worker process do it.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, ParamSpec, TypeVar

from razz_trainer.store.file.faults import Report

Result = TypeVar("Result")
Kept = TypeVar("Kept")
Arguments = ParamSpec("Arguments")


def _ignore(share: float) -> None:
    pass


@dataclass(frozen=True, slots=True)
class Job(Generic[Result]):
    """Work for a worker process.

    Make one with `computation`, `long_computation` or `file_job`. `work` and its outcome are
    pickled, so it acts on copies and cannot be a closure. `keep` runs in the caller's process, and
    turns the outcome into the job's result.
    """

    work: Callable[[Report], Any]
    keep: Callable[[Any], Result] = lambda outcome: outcome
    writes: bool = False

    def __call__(self, report: Report = _ignore) -> Result:
        """Run the job in this process, and return its result."""
        return self.keep(self.work(report))

    def then(self, keep: Callable[[Result], Kept]) -> "Job[Kept]":
        """The same job, whose result is passed through `keep` in the caller's own process."""
        return Job(self.work, lambda outcome: keep(self.keep(outcome)), self.writes)


def computation(
    function: Callable[Arguments, Result], *arguments: Arguments.args, **named: Arguments.kwargs
) -> Job[Result]:
    """A job for a call without side effects, which may be dropped, killed or repeated."""
    return Job(partial(_without_report, partial(function, *arguments, **named)))


def long_computation(work: Callable[[Report], Result]) -> Job[Result]:
    """A computation that reports progress. Its `report` raises `CancelledError` to cancel it."""
    return Job(work)


def file_job(work: Callable[[Report], Result]) -> Job[Result]:
    """A job that writes a file. It is never killed or repeated: only `report` can cancel it."""
    return Job(work, writes=True)


def _without_report(call: Callable[[], Result], report: Report) -> Result:
    return call()
