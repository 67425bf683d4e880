"""The entry point of `razz-trainer`.

A worker process imports this module again as it starts, so Qt is imported only once `main` runs.
"""

import gc
import os
import signal
import sys
from pathlib import Path

from razz_trainer import __version__

_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def main() -> int:
    return _start_with_options() if sys.argv[1:] else _start()


def _start_with_options() -> int:
    # Imported here, since the usual start has no arguments to parse.
    import click

    @click.command(context_settings={"help_option_names": ["-h", "--help"]})
    @click.version_option(__version__, message="Razz Trainer %(version)s")
    @click.option(
        "--self-test",
        metavar="DIR",
        type=Path,
        help="Use every screen with scratch data, save screenshots in DIR, and exit.",
    )
    def command(self_test: Path | None) -> None:
        """Open Razz Trainer's window."""
        sys.exit(_start(self_test))

    command.main(prog_name="razz-trainer", windows_expand_args=False)


def _start(self_test: Path | None = None) -> int:
    # Python would hold Ctrl+C back until Qt next calls it. What is finished is saved at once.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # The matrices are small, so more threads would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAY_VARIABLES)):
        if not self_test:
            sys.exit("razz-trainer: there is no display. Start it from a desktop session.")
        os.environ["QT_QPA_PLATFORM"] = "offscreen"

    # Nearly all that the start makes is there to stay, so a search for garbage only delays it.
    gc.disable()
    from razz_ui.shell.application import create_application, run_application

    app = create_application()
    if self_test:
        gc.enable()
        from razz_ui.selftest import run

        return run.self_test(self_test)
    return run_application(app)
