"""How long a generator looks for a question, and what is asked if it finds none."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random
from typing import TypeVar

_Found = TypeVar("_Found")

# Both are far beyond what any trap needs, so that they change no seed's question.
MOST_DRAFTS = 1000
MOST_SHUFFLES = 10_000  # for a deck that holds a trap by chance
# The tests show that every drill makes a question from this, at each level and in each house.
PROVEN_SEED = 0


class FailedDraft(Exception):
    """The cards or the play did not come out as wanted. The search tries again."""


class NoQuestion(RuntimeError):
    """A search has used up its tries."""


def one_of(candidates: Sequence[_Found], rng: Random) -> _Found:
    if not candidates:
        raise FailedDraft
    return rng.choice(candidates)


def found_or_spare(
    search: Callable[[int, str | None], _Found], seed: int, trap: str | None
) -> _Found:
    """Search with this seed and trap, then with the next seed and any trap, then `PROVEN_SEED`."""
    for attempt in (seed, trap), (seed + 1, None):
        with suppress(NoQuestion):
            return search(*attempt)
    return search(PROVEN_SEED, None)
