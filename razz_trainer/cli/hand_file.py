"""The file that a command writes hands to, and what it may replace."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

import click

from razz_trainer.activities.data.folder import data_folder
from razz_trainer.activities.data.notices import fault_text
from razz_trainer.store.file.drafts import drafting
from razz_trainer.store.file.faults import DataError, writing_to
from razz_trainer.store.file.files import refuse_live_file
from razz_trainer.store.hands.seal import is_ours
from razz_trainer.text.language import _

_OUTPUT, _ERRORS = 1, 2
_DESCRIPTORS = Path("/dev/fd")

force_option = click.option(
    "--force", is_flag=True, help="Replace the file even if Razz Trainer did not write it."
)


@contextmanager
def hand_file(path: Path, force: bool) -> Iterator[IO[bytes]]:
    """Open `path` to write hands to.

    A file is written whole or not at all. A pipe or a device gets the hands as they come.
    """
    try:
        refuse_live_file(path, data_folder())
        with writing_to(path), _stream(path) or _whole_file(path, force) as file:
            yield file
    except DataError as error:
        message = fault_text(error.fault.name, str(error.path), error.detail)
        raise click.ClickException(message) from error


def is_standard_output(path: Path) -> bool:
    return not path.is_char_device() and _is_open_as(path, _OUTPUT)


def _stream(path: Path) -> IO[bytes] | None:
    descriptors = [_OUTPUT, _ERRORS]
    if path.parent == _DESCRIPTORS and path.name.isdecimal():
        descriptors.insert(0, int(path.name))
    if path.is_char_device():
        return path.open("wb")
    for descriptor in descriptors:
        # The shell opened this, perhaps to append. Opening it by name would empty it.
        if _is_open_as(path, descriptor):
            return open(descriptor, "wb", closefd=False)
    return path.open("wb") if path.is_fifo() else None


def _is_open_as(path: Path, descriptor: int) -> bool:
    with suppress(OSError):
        return os.path.samestat(path.stat(), os.fstat(descriptor))
    return False


@contextmanager
def _whole_file(path: Path, force: bool) -> Iterator[IO[bytes]]:
    with _tidying_if_terminated(), drafting(path, data_folder()) as draft, draft.open("wb") as file:
        before = _state(path)
        if before and not force:
            _refuse_foreign(path)
        yield file
        # A long run leaves time for something else to be saved under the name.
        if not force and _state(path) not in (before, None):
            _refuse_foreign(path)


def _state(path: Path) -> tuple[int, int] | None:
    with suppress(FileNotFoundError):
        status = path.stat()
        return status.st_size, status.st_mtime_ns
    return None


def _refuse_foreign(path: Path) -> None:
    if not is_ours(path):
        message = _(
            "{path} exists, and is not a hand history as Razz Trainer wrote it. "
            "Choose another name, or replace it with --force."
        )
        raise click.ClickException(message.format(path=path))


@contextmanager
def _tidying_if_terminated() -> Iterator[None]:
    """Turn SIGTERM into a normal exit, so that the draft is cleaned up."""
    before = signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
