"""Today's expert, as the measurements need it."""

from functools import cache
from hashlib import sha256

from benchmarks.strength.blocks import ROOT
from benchmarks.strength.strategy import OpenBook
from razz_trainer.rules.seat_view import SeatView
from razz_trainer.strategy.bots.expert import expert_policy
from razz_trainer.strategy.reading.notes import Notes
from razz_trainer.strategy.reading.watching import noted

_DECIDED_BY = (
    "benchmarks/strength/luck.py",
    "razz_trainer/solver/**/*.py",
    "razz_trainer/strategy/reading/*.py",
    "razz_trainer/strategy/bots/*.py",
    "resources/razz_resources/values/*",
)


class Expert(OpenBook):
    """As at a practice table, where it takes notes on the others."""

    def __init__(self) -> None:
        super().__init__(lambda view: expert_policy(view, self._notes))
        self._notes: tuple[Notes, ...] = ()

    def watch(self, view: SeatView) -> None:
        self._notes = noted(self._notes or (Notes(),) * len(view.seats), view)


@cache
def fingerprint() -> str:
    """A name for saved results, which changes with all that could change them."""
    files = sorted(file for pattern in _DECIDED_BY for file in ROOT.glob(pattern))
    return sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:10]
