"""Razz Trainer's core. Only the names in `__all__` are offered to other programs."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from razz_trainer.library import (
        InputError,
        RankedHand,
        Ranking,
        ReplayedHand,
        equity,
        rank,
        replay,
    )
    from razz_trainer.odds.spot import Equity, Share

__version__ = "0.1.0"
__all__ = [
    "Equity",
    "InputError",
    "RankedHand",
    "Ranking",
    "ReplayedHand",
    "Share",
    "equity",
    "rank",
    "replay",
]


def __getattr__(name: str) -> object:
    if name in __all__:
        return getattr(import_module("razz_trainer.library"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
