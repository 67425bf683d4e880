"""Equity to a standard error of 0.0005 beside poker-equity, on one core, and what else it costs."""

import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from statistics import median

import poker_equity

import razz_trainer
from razz_trainer.odds.notation import read_spot
from razz_trainer.odds.outlook import by_next_card, final_lows

ERROR = 0.0005
ROUNDS = 7
PEER_TRIAL = 50_000

# No spot comes twice running, so nothing that is kept for one can serve the next.
HANDS = ("A23 456", "A2K 678", "357 A48", "24Q 369", "A56 237", "789 23J", "A34 25T")
RANGES = ("A23 [8-]7", "A2K [8-]8", "357 [7-]A", "24Q [9-]3", "A56 [8-]2", "789 [8-]J", "A34 [T-]5")
TWO_RANGES = ("[8-]6 [8-]7", "[7-]A [9-]2", "[8-]3 [8-]4", "[8-]5 [T-]8", "[8-]9 [7-]T")
TABLE = "A23 456 789 A45 23K 67Q TTJ 89J"

_FIRST_CALL = """
import sys, time
began = time.process_time()
import numpy
loaded = time.process_time()
import razz_trainer
razz_trainer.equity(sys.argv[1:])
print(loaded - began, time.process_time() - loaded)
"""
_MEMORY = """
import tracemalloc, numpy, razz_trainer.library
from razz_trainer.odds.equity import equity
from razz_trainer.odds.notation import read_spot
from razz_trainer.odds.outlook import by_next_card, final_lows
tracemalloc.start()
spots = [f"[8-]{a} [8--]{b}" for a, b in zip("A23456", "789TJQ")]
spots += [f"[8-]{a}K [8-]{b}K" for a, b in zip("A23456", "789TJQ")]
spots += ["A23 xxx", "A23 456", "[8-] [8--] xxx A23", "xxx xxx", "[8-]A xxx", "[8-]2 xxx"]
for hands in spots:
    spot = read_spot(hands.split())
    equity(spot, error=0.01), final_lows(spot), by_next_card(spot, 0)
print(*tracemalloc.get_traced_memory())
"""

_seeds = count()


def _seconds(job: Callable[[], object]) -> float:
    began = time.process_time()
    job()
    return time.process_time() - began


def _ours(hands: Sequence[str]) -> None:
    result = razz_trainer.equity(hands, seed=next(_seeds))
    assert result.error <= ERROR


def _peer_job(hands: Sequence[str]) -> Callable[[], object]:
    """A run of as many samples as the peer needs. It gets unknown cards in place of a range."""
    theirs = ["**" + hand.partition("]")[2] if "[" in hand else hand for hand in hands]
    run = partial(poker_equity.chunk_from_text, "razz", theirs, threads=1)
    error = max(player["std_error"] for player in run(samples=PEER_TRIAL)["players"])
    return partial(run, samples=round(PEER_TRIAL * (error / ERROR) ** 2), seed=next(_seeds))


def _beside_peer(title: str, spots: Sequence[str]) -> None:
    """They take turns, so that a busy moment on the machine does not fall on one alone."""
    _ours(spots[-1].split())
    times = []
    for spot in spots:
        hands = spot.split()
        times.append((_seconds(partial(_ours, hands)), _seconds(_peer_job(hands))))
    ours, theirs = (1000 * median(column) for column in zip(*times, strict=True))
    print(f"{title}: {ours:.1f} ms, against {theirs:.0f} ms: {theirs / ours:.0f}x")


def _alone(title: str, job: Callable[[], object]) -> None:
    job()
    print(f"{title}: {1000 * median(_seconds(job) for _ in range(ROUNDS)):.1f} ms")


def _in_new_process(program: str, *arguments: str) -> list[float]:
    command = [sys.executable, "-c", program, *arguments]
    done = subprocess.run(command, capture_output=True, check=True)
    return [float(word) for word in done.stdout.split()]


def main() -> None:
    seats = TABLE.split()
    _beside_peer("Two known hands", HANDS)
    _beside_peer("A hand against a range", RANGES)
    _beside_peer("Six-way", [" ".join(seats[:6])] * ROUNDS)
    _beside_peer("Two ranges, new door cards", TWO_RANGES)
    _beside_peer("Two ranges, the same door cards", TWO_RANGES[:1] * 3)
    for players in range(2, len(seats) + 1):
        _beside_peer(f"{players} players", [" ".join(seats[:players])] * 3)
    for hands in ("A23 [8-]7", "[8-]6 [8-]7", "A23 [8-]7 [8-]6 xxK", TABLE):
        spot = read_spot(hands.split())
        _alone(f"{hands}, equity", partial(_ours, hands.split()))
        _alone(f"{hands}, final lows", partial(final_lows, spot))
        _alone(f"{hands}, by next card", partial(by_next_card, spot, 0))
    for hands in (HANDS[0], RANGES[0], TWO_RANGES[0], " ".join(seats[:6])):
        runs = [_in_new_process(_FIRST_CALL, *hands.split()) for _ in range(3)]
        loading, first = (1000 * median(column) for column in zip(*runs, strict=True))
        print(f"First call, {hands}: {first:.0f} ms, after {loading:.0f} ms to load NumPy")
    kept, peak = _in_new_process(_MEMORY)
    print(f"Tables, all built: {kept / 1e6:.1f} MB; peak {peak / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
