"""Work for the tests of the worker process, which imports this module by its name."""

import os
import pickle
import time
from contextlib import suppress
from dataclasses import replace


def sent(job):
    """The job as the window runs it: its work and its outcome both pass through pickle."""
    work = pickle.loads(pickle.dumps(job.work))
    return replace(job, work=lambda report: pickle.loads(pickle.dumps(work(report))))


def report_until_cancelled(report):
    while True:
        report(0.5)
        time.sleep(0.001)


def never_listen(report):
    report(0.5)
    while True:
        pass


def clean_up_slowly(report):
    with suppress(Exception):
        report_until_cancelled(report)
    time.sleep(0.3)
    return "clean"


def crash(report):
    os._exit(7)


def crash_once(mark):
    if not mark.exists():
        mark.touch()
        os._exit(7)
    return "second try"


def fail_with(error):
    raise error


def fail_unpicklably():
    raise ValueError(lambda: None)
