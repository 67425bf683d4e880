"""Options and output that the subcommands share."""

import json
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

import click

from razz_trainer.rules.house import HOUSES
from razz_trainer.text.language import ENGLISH, LANGUAGES, set_language

_STEPS = 1000


def _speak(context: click.Context, _option: click.Parameter, code: str | None) -> None:
    # `meta` carries a choice made before the subcommand's name.
    context.meta["language"] = code or context.meta.get("language", ENGLISH)
    set_language(context.meta["language"])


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


def echo_json(fields: Mapping[str, object]) -> None:
    # Money is a Decimal, and goes out as a string.
    click.echo(json.dumps(fields, default=str))


def plain(text: str) -> str:
    """One line, in which a file's own words cannot steer the terminal."""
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
