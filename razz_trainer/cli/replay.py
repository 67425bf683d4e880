"""`razz replay`."""

from collections.abc import Callable
from dataclasses import asdict, replace
from pathlib import Path

import click

from razz_trainer.cli.common import (
    echo_error,
    echo_json,
    history_files,
    json_option,
    lang_option,
    plain,
    rules_option,
)
from razz_trainer.history.details import without_names
from razz_trainer.history.faults import HistoryFault, RecordError
from razz_trainer.history.reader.files import open_text
from razz_trainer.history.reader.hands import FoundHand, read_hands
from razz_trainer.history.replay import Replay
from razz_trainer.library import facts_of
from razz_trainer.rules.house import House
from razz_trainer.text.hands.errors import record_error_text
from razz_trainer.text.hands.forum import forum_text
from razz_trainer.text.hands.records import failure_line
from razz_trainer.text.hands.transcript import transcript_of
from razz_trainer.text.language import _


@click.command()
@history_files
@click.option("--forum", is_flag=True, help="Print each hand as text to post.")
@click.option("--hide-names", is_flag=True, help="Leave out names, hand numbers and dates.")
@json_option
@rules_option
@lang_option
def replay(
    files: list[Path], forum: bool, hide_names: bool, as_json: bool, rules: House | None
) -> None:
    """Replay poker rooms' hand histories and PHH, with the reason for each ruling.

    Without --rules, a hand is taken as it happened wherever houses differ.
    """

    def tell(result: Replay, place: str) -> None:
        shown = replace(result, record=without_names(result.record)) if hide_names else result
        if as_json:
            echo_json(asdict(facts_of(shown)))
        elif forum:
            _echo_hand(*forum_text(result, hide_names).split("\n"))
        else:
            _echo_hand(place, *transcript_of(shown))

    # A file's name often holds a player's, or the table's and the date.
    hidden = [_("File {number}").format(number=number + 1) for number in range(len(files))]
    outcomes = [
        _replay_file(path, name if hide_names else str(path), rules, as_json, hide_names, tell)
        for path, name in zip(files, hidden, strict=True)
    ]
    if not all(outcomes):
        raise click.exceptions.Exit(1)


def _echo_hand(*lines: str) -> None:
    click.echo("\n".join(map(plain, [*lines, ""])))


def _replay_file(
    path: Path,
    name: str,
    house: House | None,
    as_json: bool,
    hide_names: bool,
    tell: Callable[[Replay, str], None],
) -> bool:
    told = failed = False
    try:
        with open_text(path) as text:
            for found in read_hands(text, house):
                place = name if found.name is None or hide_names else f"{name} [{found.name}]"
                if found.result:
                    tell(
                        found.result,
                        place if found.is_phh and not hide_names else f"{place}:{found.line}",
                    )
                    told = True
                elif found.error:
                    _complain(found, found.error, place, as_json, hide_names)
                    failed = True
    except RecordError as error:
        echo_error(f"{name}: {record_error_text(error)}")
        return False
    if not (told or failed or as_json):
        click.echo(plain(_("{file} holds only hands of other games.").format(file=name)))
    return not failed


def _complain(
    found: FoundHand, error: RecordError, place: str, as_json: bool, hide_names: bool
) -> None:
    message = record_error_text(error, hide_names)
    if as_json:
        echo_json({"error": message, "source": place, "line": found.line})
    # A broken rule is a result, and stands in the output alone. A malformed hand is bad input.
    if not as_json or error.record is None or error.fault is HistoryFault.BAD_SETUP:
        echo_error(failure_line(place, found.line, message))
