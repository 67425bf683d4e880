"""The entry point of `razz`."""

import errno
import io
import os
import sys
from collections.abc import Sequence

import click

from razz_trainer import __version__
from razz_trainer.cli.arena import arena
from razz_trainer.cli.common import echo_error, lang_option
from razz_trainer.cli.drill import drill
from razz_trainer.cli.equity import equity
from razz_trainer.cli.export_hands import export_hands
from razz_trainer.cli.import_hands import import_hands
from razz_trainer.cli.rank import rank
from razz_trainer.cli.replay import replay
from razz_trainer.cli.solve import solve
from razz_trainer.cli.wording import choose_language, with_translated_help

INTERRUPTED = 130


@click.group(
    commands=[rank, replay, drill, arena, equity, solve, import_hands, export_hands],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="Razz Trainer")
@lang_option
def razz() -> None:
    """Razz Trainer's rules, drills and bots, on the command line."""


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        # Windows would write a redirected stream in a code page that has no suits.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # The matrices are small, so more threads would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    choose_language(sys.argv[1:] if arguments is None else arguments)
    command = with_translated_help(razz)
    try:
        return command.main(arguments, prog_name="razz", standalone_mode=False) or 0
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        return error.exit_code
    except click.ClickException as error:
        echo_error(" ".join(error.format_message().split()))
        return error.exit_code
    except click.Abort:
        return INTERRUPTED
    except OSError as error:
        # This is how Windows reports a closed pipe. click handles the others' way.
        if sys.platform != "win32" or error.errno != errno.EINVAL:
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
