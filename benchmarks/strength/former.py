"""The former expert, taken from git history and run in a process of its own."""

import io
import json
import os
import subprocess
import sys
import tarfile
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

import numpy as np

from benchmarks.strength.blocks import ROOT
from razz_trainer.odds.tables import Floats
from razz_trainer.rules.cards import write_cards
from razz_trainer.rules.play.intent import intent_of
from razz_trainer.rules.seat_view import SeatView

COMMIT = "7efbd73"


def is_in_history() -> bool:
    """A shallow clone or a source archive lacks the commit."""
    try:
        _git("cat-file", "-e", COMMIT)
    except (OSError, subprocess.CalledProcessError):
        return False
    return True


class FormerExpert:
    """A `Strategy`. Use it in a `with` statement, which ends its process."""

    def __init__(self) -> None:
        self.last_seconds = 0.0  # of CPU, for the last decision
        self.seconds = 0.0  # for all so far
        self._child = subprocess.Popen(
            [sys.executable, "-P", Path(__file__).with_name("former_child.py")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": str(_extracted()), "OPENBLAS_NUM_THREADS": "1"},
            text=True,
        )

    def __call__(self, view: SeatView) -> Floats:
        assert self._child.stdin
        assert self._child.stdout
        print(json.dumps(_plain(view)), file=self._child.stdin, flush=True)
        if not (answer := self._child.stdout.readline()):
            raise RuntimeError("the former expert has stopped")
        chances, self.last_seconds = json.loads(answer)
        self.seconds += self.last_seconds
        return np.array(chances)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._child.communicate()


def _plain(view: SeatView) -> dict[str, object]:
    if view.options is None:
        raise ValueError("it is not this seat's turn")
    return {
        "stakes": asdict(view.stakes),
        "house": view.house.name,
        "stacks": [seat.stack + seat.put_in for seat in view.seats],
        "boards": [write_cards(seat.board) for seat in view.seats],
        "community": write_cards(view.community),
        "plays": [intent_of(acted.move).name for acted in view.actions],
    }


def _extracted() -> Path:
    folder = ROOT / "build" / f"former-{COMMIT}"
    if not folder.exists():
        folder.parent.mkdir(exist_ok=True)
        archive = io.BytesIO(_git("archive", COMMIT, "razz_trainer"))
        with TemporaryDirectory(dir=folder.parent) as scratch, tarfile.open(fileobj=archive) as tar:
            draft = Path(scratch, folder.name)
            tar.extractall(draft, filter="data")
            try:
                draft.rename(folder)
            except OSError:
                if not folder.exists():  # otherwise another process was quicker
                    raise
    return folder


def _git(*arguments: str) -> bytes:
    return subprocess.run(["git", *arguments], cwd=ROOT, check=True, capture_output=True).stdout
