"""A right option among wrong ones, each of which stands for a misconception."""

from collections.abc import Iterable
from random import Random
from typing import Any, TypeVar

from razz_trainer.staging.search import FailedDraft

OPTIONS = 4
Value = TypeVar("Value")


def shuffled_options(
    right: Value, wrong: Iterable[tuple[str, Value]], rng: Random
) -> tuple[list[list[Any]], int]:
    """Takes the first wrong ones that differ. Gives [misconception, value] for each option, with no
    misconception for the right one, and the right one's place."""
    offered = [("", right)]
    for misconception, value in wrong:
        if len(offered) < OPTIONS and all(value != taken for _, taken in offered):
            offered.append((misconception, value))
    if len(offered) < OPTIONS:
        raise FailedDraft
    rng.shuffle(offered)
    return [list(option) for option in offered], offered.index(("", right))
