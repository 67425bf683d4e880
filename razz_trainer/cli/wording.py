"""The help and the usage errors of `razz`, in the language that was asked for."""

import copy
import gettext
import inspect
import os
from collections.abc import Iterator, Sequence

import click

from razz_trainer.cli.common import lang_option
from razz_trainer.text.language import CATALOGS, DOMAIN, current_language, translated

# What click itself can say to a user of `razz`. A pair is a singular and its plural.
CLICK_MESSAGES: tuple[str | tuple[str, str], ...] = (
    "Usage:",
    "Options",
    "Commands",
    "default: {default}",
    "Show this message and exit.",
    "Missing argument",
    "Missing option",
    "Missing command.",
    "No such option {name!r}.",
    "No such command {name!r}.",
    "Invalid value for {param_hint}: {message}",
    "Option {name!r} does not take a value.",
    "{value!r} is not a valid {number_type}.",
    "{value} is not in the range {range}.",
    (
        "{value!r} does not match the format {format}.",
        "{value!r} does not match the formats {formats}.",
    ),
    ("{value!r} is not {choice}.", "{value!r} is not one of {choices}."),
    ("Did you mean {possibility}?", "(Did you mean one of: {possibilities}?)"),
    ("Option {name!r} requires an argument.", "Option {name!r} requires {nargs} arguments."),
    ("Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})"),
)


@click.command(add_help_option=False, context_settings={"ignore_unknown_options": True})
@lang_option
def _language_alone() -> None:
    """Reads `--lang`, and nothing else."""


def choose_language(arguments: Sequence[str]) -> None:
    """Apply `--lang` before the real parsing, so that help and usage errors are translated."""
    _language_alone.make_context(None, list(arguments), resilient_parsing=True)
    # click asks gettext's default domain, which takes its language from the environment.
    gettext.bindtextdomain(DOMAIN, CATALOGS)
    gettext.textdomain(DOMAIN)
    os.environ["LANGUAGE"] = current_language()


def with_translated_help(command: click.Command) -> click.Command:
    command = copy.copy(command)
    command.help = translated(inspect.cleandoc(command.help or ""))
    command.params = [copy.copy(parameter) for parameter in command.params]
    for option in _options(command):
        option.help = translated(option.help or "")
    if isinstance(command, click.Group):
        command.commands = {
            name: with_translated_help(each) for name, each in command.commands.items()
        }
    return command


def help_messages(command: click.Command) -> Iterator[str]:
    yield inspect.cleandoc(command.help or "")
    yield from (option.help for option in _options(command) if option.help)
    if isinstance(command, click.Group):
        for each in command.commands.values():
            yield from help_messages(each)


def _options(command: click.Command) -> list[click.Option]:
    return [parameter for parameter in command.params if isinstance(parameter, click.Option)]
