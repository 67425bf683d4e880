"""`razz import` and `razz export`."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict
from datetime import datetime
from pathlib import Path

import click

from razz_trainer.activities.hand_files import ImportReport, export_job, import_job
from razz_trainer.activities.hand_grades import next_grading
from razz_trainer.cli.common import (
    echo_error,
    echo_json,
    json_option,
    lang_option,
    plain,
    progress_bar,
)
from razz_trainer.history.details import Source
from razz_trainer.history.files import STANDARD_INPUT
from razz_trainer.history.habits import SHOWDOWN
from razz_trainer.rules.stakes import Street
from razz_trainer.store.faults import DataError
from razz_trainer.store.first_start import has_hands
from razz_trainer.store.folders import data_folder
from razz_trainer.store.profile import Profile
from razz_trainer.store.selection import ANY_MISTAKE, RESULTS, Selection
from razz_trainer.text import records as words
from razz_trainer.text.notices import fault_text, notice_text
from razz_trainer.text.numbers import number_label

_DAY = click.DateTime(["%Y-%m-%d"])


@contextmanager
def _profile() -> Iterator[Profile]:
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


@click.command("import")
@click.argument("paths", nargs=-1, required=True, type=click.Path(readable=False))
@json_option
@lang_option
def import_hands(paths: tuple[str, ...], as_json: bool) -> None:
    """Add the Razz hands of files and folders to your hands.

    It reads PokerStars, Full Tilt and PHH. A path of - is standard input.
    """
    with _profile() as profile, progress_bar() as report:
        done = import_job(profile, [STANDARD_INPUT if p == "-" else Path(p) for p in paths])(report)
    for failure in done.failures:
        echo_error(words.failure_line(*failure))
    if done.failed > len(done.failures):
        echo_error(words.more_failures(done.failed - len(done.failures)))
    _print_report(done, as_json)
    if done.failed:
        raise click.exceptions.Exit(1)


def _print_report(done: ImportReport, as_json: bool) -> None:
    counts = {name: asdict(done)[name] for name in words.count_names()}
    if as_json:
        lists = {"failures": done.failures, "skipped": done.skipped}
        echo_json(counts | {name: [f._asdict() for f in each] for name, each in lists.items()})
        return
    for name, title in words.count_names().items():
        click.echo(f"{title}: {number_label(counts[name])}")
    if done.skipped:
        click.echo(words.files_skipped(len(done.skipped)))
        for each in done.skipped:
            click.echo(f"  {plain(words.failure_line(*each))}")


@click.command("export")
@click.argument("file", type=click.Path(readable=False, path_type=Path))
@click.option("--since", type=_DAY, metavar="YYYY-MM-DD", help="Only hands from this day on.")
@click.option("--until", type=_DAY, metavar="YYYY-MM-DD", help="Only hands up to this day.")
@click.option(
    "--source",
    type=click.Choice([source.value for source in Source], case_sensitive=False),
    help="Only hands from here.",
)
@click.option(
    "--result",
    type=click.Choice(list(RESULTS), case_sensitive=False),
    help="Only hands that you won, or lost.",
)
@click.option(
    "--street",
    type=click.IntRange(Street.THIRD.value, SHOWDOWN),
    help="Only hands in which you reached this street. 8 is the showdown.",
)
@click.option("--mistakes", is_flag=True, help="Only hands with a mistake. This may take a while.")
@click.option("--starred", is_flag=True, help="Only hands with a star.")
@click.option("--hide-names", is_flag=True, help="Leave out names, hand numbers and dates.")
@json_option
@lang_option
def export_hands(
    file: Path,
    since: datetime | None,
    until: datetime | None,
    source: str | None,
    result: str | None,
    street: int | None,
    mistakes: bool,
    starred: bool,
    hide_names: bool,
    as_json: bool,
) -> None:
    """Write your hands to a PHH file."""
    selection = Selection(
        since.date() if since else None,
        until.date() if until else None,
        source=source or "",
        result=result or "",
        reached=street or 0,
        mistake=ANY_MISTAKE if mistakes else "",
        starred=starred,
    )
    with _profile() as profile, progress_bar() as report:
        while mistakes and (thought := next_grading(profile)):
            thought.keep(thought.work())
        count = export_job(profile, selection, file, hide_names)(report)
    if as_json:
        echo_json({"exported": count})
    else:
        click.echo(plain(words.hands_exported(count, str(file))))
