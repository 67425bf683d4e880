"""`razz replay`."""

from dataclasses import asdict
from pathlib import Path

import click

from razz_trainer.cli.common import (
    echo_error,
    echo_json,
    json_option,
    lang_option,
    plain,
    rules_option,
)
from razz_trainer.history import phh
from razz_trainer.history.faults import Fault, RecordError
from razz_trainer.history.files import read_text
from razz_trainer.history.replay import replay as play_through
from razz_trainer.library import facts_of
from razz_trainer.rules.house import House
from razz_trainer.text.errors import record_error_text
from razz_trainer.text.language import _
from razz_trainer.text.story import tell_story


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(readable=False, path_type=Path))
@json_option
@rules_option
@lang_option
def replay(files: tuple[Path, ...], as_json: bool, rules: House | None) -> None:
    """Replay the hands of PHH files, with the reason for each ruling.

    Without --rules, a hand is taken as it happened wherever houses differ.
    """
    outcomes = [_replay_file(path, rules, as_json) for path in files]
    if not all(outcomes):
        raise click.exceptions.Exit(1)


def _replay_file(path: Path, house: House | None, as_json: bool) -> bool:
    try:
        tables = list(phh.read_tables(read_text(path)))
    except RecordError as error:
        echo_error(f"{path}: {record_error_text(error)}")
        return False
    if not tables and not as_json:
        click.echo(plain(_("{file} holds only hands of other games.").format(file=path)))
    outcomes = [
        _replay_hand(table, str(path) if name is None else f"{path} [{name}]", house, as_json)
        for name, table in tables
    ]
    return all(outcomes)


def _replay_hand(table: phh.Table, place: str, house: House | None, as_json: bool) -> bool:
    record = None
    try:
        record = phh.read_record(table)
        result = play_through(record, house)
    except RecordError as error:
        message = record_error_text(error, record)
        if as_json:
            echo_json({"error": message, "source": place})
        # A broken rule is a result, and stands in the output alone. A malformed hand is bad input.
        if not as_json or record is None or error.fault is Fault.BAD_SETUP:
            echo_error(f"{place}: {message}")
        return False
    if as_json:
        echo_json(asdict(facts_of(result)))
    else:
        click.echo("\n".join(map(plain, [place, *tell_story(result), ""])))
    return True
