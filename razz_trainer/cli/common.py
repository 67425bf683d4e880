"""Options and output that the subcommands share."""

import glob
import json
import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from razz_trainer.history.reader.files import STANDARD_INPUT
from razz_trainer.rules.events import Move
from razz_trainer.rules.house import HOUSES
from razz_trainer.text.language import ENGLISH, LANGUAGES, set_language

_STEPS = 1000
# Windows leaves `~`, variables and wildcards to the program. We expand them in paths alone.
_SHELL_EXPANDS = os.name != "nt"


def _expanded(name: str) -> str:
    if _SHELL_EXPANDS:
        return name
    return os.path.expandvars(os.path.expanduser(name))  # noqa: PTH111 - it never raises


class PathArgument(click.Path):
    """One file, which need not exist."""

    def __init__(self) -> None:
        super().__init__(readable=False, path_type=Path)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return super().convert(_expanded(os.fspath(value)), param, ctx)


def _matches(name: str) -> list[str]:
    """Expand a wildcard. One that matches nothing is returned as it is, to be reported missing."""
    if _SHELL_EXPANDS or os.path.lexists(name):
        return [name]
    # Brackets are more often part of a name than a pattern.
    for pattern in name.replace("[", "[[]"), name:
        if found := glob.glob(pattern, recursive=True):  # noqa: PTH207 - it may be absolute
            return sorted(found)
    return [name]


def _histories(_context: click.Context, _: click.Parameter, names: Sequence[str]) -> list[Path]:
    return [
        STANDARD_INPUT if match == "-" else Path(match)
        for name in names
        for match in _matches(_expanded(name))
    ]


def _speak(context: click.Context, _option: click.Parameter, code: str | None) -> None:
    # `meta` carries a choice made before the subcommand's name.
    context.meta["language"] = code or context.meta.get("language", ENGLISH)
    set_language(context.meta["language"])


history_files = click.argument(
    "files", nargs=-1, required=True, type=click.Path(readable=False), callback=_histories
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
seed_option = click.option("--seed", type=int, help="Make the run repeatable.")
rules_option = click.option(
    "--rules",
    type=click.Choice(list(HOUSES), case_sensitive=False),
    callback=lambda context, option, name: HOUSES.get(name),
    help="The house rules.",
)
lang_option = click.option(
    "--lang",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    is_eager=True,
    expose_value=False,
    callback=_speak,
    help="The language of the output.",
)


def echo_json(fields: Mapping[str, object], err: bool = False) -> None:
    # Money is a Decimal, and goes out as a string.
    click.echo(json.dumps(fields, default=str), err=err)


def move_key(move: Move) -> str:
    """A play's name in JSON. A full bet in place of the bring-in counts as a completion."""
    return (Move.COMPLETE if move is Move.OPEN else move).name.lower().replace("_", "-")


def plain(text: str) -> str:
    """Replace unprintable characters with spaces, so that a file cannot control the terminal."""
    return "".join(char if char.isprintable() else " " for char in text)


def echo_error(message: str) -> None:
    click.echo(f"razz: {plain(message)}", err=True)


@contextmanager
def progress_bar() -> Iterator[Callable[[float], object]]:
    with click.progressbar(length=_STEPS, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:

        def report(share: float) -> None:
            if (steps := round(share * _STEPS) - bar.pos) > 0:
                bar.update(steps)

        yield report
