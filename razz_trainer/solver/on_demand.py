"""The solver, imported when it is first called, since it loads NumPy."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from razz_trainer.solver.problem import Problem

if TYPE_CHECKING:
    from razz_trainer.solver.solution import Solution


def solve(problem: Problem, report: Callable[[float], object]) -> "Solution":
    from razz_trainer.solver.solution import Solution

    return Solution(problem, report=report)
