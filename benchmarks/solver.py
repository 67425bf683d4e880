"""The solver beside plain alternating CFR, on the same trees and to the same target."""

import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from statistics import fmean

from razz_trainer.odds.notation import read_spot
from razz_trainer.solver.cfr import PlainCfr, minimise_regret
from razz_trainer.solver.games.game import Game
from razz_trainer.solver.problem import TARGET, Problem
from razz_trainer.solver.solution import Solution
from razz_trainer.solver.typed import typed_problem

ROUNDS = 3
# Two boards, the pot and the dead cards.
SPOTS = (
    ("5679", "48TJ", 5, ""),
    ("2346", "A578", 8, "KQ9"),
    ("37JQ", "468K", 4, "2"),
    ("A25K", "3468", 6.5, "77T"),
    ("89TJ", "79QK", 3, "A2"),
    ("2457", "36TT", 10, ""),
)
DOWN_CARDS = {
    "Seventh, any cards": "xxx",
    "Seventh, [9-]": "[9-]x",
    "Sixth, any cards": "xx",
    "Sixth, [9-]": "[9-]",
}


def _plain(problem: Problem) -> int:
    outcome = minimise_regret(Game(problem), kind=PlainCfr)
    assert outcome.exploitability <= TARGET
    return outcome.rounds


def _ours(problem: Problem) -> int:
    solution = Solution(problem)
    assert solution.exploitability <= TARGET
    return solution.rounds


def _race(*jobs: Callable[[], int]) -> list[tuple[float, int]]:
    """For each job, its least CPU time in ms and its rounds."""

    def timed(job: Callable[[], int]) -> tuple[float, int]:
        began = time.process_time()
        rounds = job()
        return (time.process_time() - began) * 1e3, rounds

    laps = [[timed(job) for job in jobs] for _ in range(ROUNDS)]
    return [min(each) for each in zip(*laps, strict=True)]


def _peak_megabytes(problem: Problem) -> float:
    tracemalloc.start()
    Solution(problem)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def main() -> None:
    for name, down in DOWN_CARDS.items():
        problems = [
            typed_problem(read_spot([down + one, down + other], dead), pot)
            for one, other, pot, dead in SPOTS
        ]
        peak = max(map(_peak_megabytes, problems))
        races = [_race(partial(_ours, each), partial(_plain, each)) for each in problems]
        ours, plain = ([ms for ms, _rounds in side] for side in zip(*races, strict=True))
        rounds = [fmean(count for _ms, count in side) for side in zip(*races, strict=True)]
        ratios = [slow / quick for quick, slow in zip(ours, plain, strict=True)]
        print(
            f"{name}: {fmean(ours):.0f} ms, at most {max(ours):.0f}; plain {fmean(plain):.0f} ms; "
            f"{fmean(plain) / fmean(ours):.1f}x, from {min(ratios):.1f}x to {max(ratios):.1f}x; "
            f"{rounds[0]:.0f} rounds to {rounds[1]:.0f}; {peak:.0f} MB",
            flush=True,
        )


if __name__ == "__main__":
    main()
