"""The user's data, as a command opens it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

import click

from razz_trainer.cli.common import (
    echo_error,
)
from razz_trainer.store.faults import DataError
from razz_trainer.store.first_start import has_hands
from razz_trainer.store.folders import data_folder
from razz_trainer.store.profile import Profile
from razz_trainer.text.notices import fault_text, notice_text


@contextmanager
def open_profile() -> Iterator[Profile]:
    with closing(Profile(data_folder())) as profile:
        if notice := profile.notice:
            echo_error(notice_text(notice.trouble.name, str(notice.path), notice.detail))
            if not profile.on_disk and not has_hands(profile):
                raise click.exceptions.Exit(1)
        try:
            yield profile
        except DataError as error:
            message = fault_text(error.fault.name, str(error.path), error.detail)
            raise click.ClickException(message) from error
