"""Import beside PokerKit, and import and the Review list with 100,000 hands beside fewer."""

import json
import subprocess
import sys
import tempfile
import time
import warnings
from dataclasses import replace
from pathlib import Path
from random import Random

import pokerkit

from benchmarks.many_answers import compare
from razz_trainer.activities.review.hand_import import import_job
from razz_trainer.history.details import HERO
from razz_trainer.history.formats.phh import write_hand
from razz_trainer.history.record import Record, record_of
from razz_trainer.rules.house import ONLINE
from razz_trainer.strategy.arena import play_deals
from tests.store.stores import learner_in

FEW, SOME, MANY = 1_000, 10_000, 100_000
BOTS = ("regular", "beginner", "rock", "regular", "beginner", "regular")
RUNS = 5


def played_hands() -> list[Record]:
    deals = play_deals(BOTS, [2000] * len(BOTS), ONLINE, FEW // len(BOTS) + 1, Random(1))
    return [record_of(rotation.hand) for deal in deals for rotation in deal][:FEW]


def write_file(folder: Path, records: list[Record], count: int) -> Path:
    """Past the hands that were played, they come again under new numbers."""
    path = folder / f"{count}.phhs"
    with path.open("w", encoding="utf-8") as file:
        for number in range(1, count + 1):
            extras = {HERO: 1, "year": 2000 + number % 25, "month": 1 + number % 12, "day": 1}
            record = replace(records[number % FEW], id=str(number), extras=extras)
            file.write(write_hand(record, number))
    return path


def ours(path: Path) -> float:
    with tempfile.TemporaryDirectory() as home, learner_in(Path(home)) as learner:
        began = time.perf_counter()
        report = import_job(learner, [path])()
        assert report.imported == FEW
        return time.perf_counter() - began


def theirs(path: Path) -> float:
    began = time.perf_counter()
    with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
        for history in pokerkit.HandHistory.load_all(file):
            *_, state = history
            assert not state.status
    return time.perf_counter() - began


def in_window(*arguments: object) -> dict[str, float]:
    command = [sys.executable, "-m", "benchmarks.probes.review_screen", *map(str, arguments)]
    figures: dict[str, float] = json.loads(subprocess.check_output(command))
    return figures


def main(folder: Path) -> None:
    records = played_hands()
    files = {count: write_file(folder, records, count) for count in (FEW, SOME, MANY)}
    pairs = [(ours(files[FEW]), theirs(files[FEW])) for _ in range(RUNS)]
    own, kit = map(min, zip(*pairs, strict=True))
    print(f"import: {FEW / own:,.0f} hands a second, {kit / own:.1f} times PokerKit's replay")
    runs = {count: in_window(folder / f"home-{count}", files[count]) for count in files}
    for name, figure in runs[MANY].items():
        less = runs[SOME][name]
        print(f"{name}, {MANY:,} beside {SOME:,}: {figure:.3f}, {less:.3f}, {figure / less:.2f}×")
    compare(in_window, str(folder / f"home-{FEW}"), str(folder / f"home-{MANY}"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
