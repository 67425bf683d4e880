"""A long measurement in numbered blocks of deals. Each is kept in a file, so a run can resume."""

import json
import os
from collections.abc import Callable, Iterable, Sequence
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
RESULTS = ROOT / "build" / "strength"


class WinRate(NamedTuple):
    bb_per_100: float
    error: float  # the standard error, over deals
    deals: int

    @classmethod
    def of(cls, results: Sequence[float]) -> "WinRate":
        """From the big bets won in a hand, averaged over the seats of each deal."""
        return cls(100 * fmean(results), 100 * stdev(results) / sqrt(len(results)), len(results))


def in_blocks(
    folder: Path, blocks: Iterable[int], deals: int, play: Callable[[int], list[float]]
) -> WinRate:
    """Over these blocks. Those that the folder lacks are played, with their number as the seed."""
    folder.mkdir(parents=True, exist_ok=True)
    results: list[float] = []
    for block in blocks:
        file = folder / f"{block}-of-{deals}-deals.json"
        if not file.exists():
            # Another process must never read half a file.
            draft = file.with_suffix(f".{os.getpid()}")
            draft.write_text(json.dumps(play(block)))
            draft.replace(file)
        results += json.loads(file.read_text())
    return WinRate.of(results)
