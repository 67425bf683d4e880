"""Recognise the slip behind a wrong amount."""

from collections.abc import Mapping

MISCOUNT = "miscount"


def slip_behind(typed: int, figures: Mapping[str, int]) -> str:
    """`figures` holds what each misconception would come to, the likeliest first."""
    return next((slip for slip, figure in figures.items() if figure == typed > 0), MISCOUNT)
