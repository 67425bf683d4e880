"""The user's data, as a command opens it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

import click

from razz_trainer.activities.data.notices import daily_backup_note, fault_text, waiting_for_file
from razz_trainer.activities.data.trouble import backup_to_offer, fault_words, notice_words
from razz_trainer.cli.common import echo_error
from razz_trainer.store.file.database import FILE_NAME
from razz_trainer.store.file.faults import DataError, DataFault
from razz_trainer.store.file.folders import data_folder
from razz_trainer.store.file.notice import Trouble
from razz_trainer.store.first_start import has_hands
from razz_trainer.store.profile import Profile

_PATIENCE = 30  # times the window's wait for a lock, which makes a minute


@contextmanager
def open_profile() -> Iterator[Profile]:
    try:
        with closing(_wait_for_profile()) as profile:
            _tell_of_start(profile)
            try:
                yield profile
            except DataError as error:
                if error.fault is DataFault.LIVE_DAMAGED:
                    profile.report_damage()
                raise
            profile.catch_up(_PATIENCE)
            if profile.has_unsaved:
                _refuse(profile)
    except DataError as error:
        raise click.ClickException(fault_words(error)) from error


def _wait_for_profile() -> Profile:
    profile = Profile(data_folder())
    if _trouble(profile) is Trouble.BUSY:
        profile.close()
        echo_error(waiting_for_file(str(profile.folder / FILE_NAME)))
        return Profile(profile.folder, patience=_PATIENCE)
    profile.be_patient(_PATIENCE)
    return profile


def _tell_of_start(profile: Profile) -> None:
    """A file that can only be read will do for an export."""
    if not profile.on_disk and (_trouble(profile) is Trouble.BUSY or not has_hands(profile)):
        _refuse(profile)
    if profile.notice:
        for line in _words(profile).splitlines():
            echo_error(line)
        if daily := backup_to_offer(profile.folder, profile.notice):
            echo_error(daily_backup_note(str(daily.path)))


def _refuse(profile: Profile) -> None:
    raise click.ClickException(_words(profile))


def _words(profile: Profile) -> str:
    """The window's advice to go on, since all is saved later, does not hold for a command."""
    assert profile.notice
    path, detail = str(profile.notice.path), profile.notice.detail
    if _trouble(profile) is Trouble.BUSY:
        return fault_text(DataFault.IN_USE.name, path, detail)
    if _trouble(profile) is Trouble.NOT_SAVED:
        return fault_text(DataFault.UNWRITABLE.name, path, detail)
    return notice_words(profile.notice)


def _trouble(profile: Profile) -> Trouble | None:
    return profile.notice.trouble if profile.notice else None
