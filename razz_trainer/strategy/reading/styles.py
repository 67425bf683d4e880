"""Whom the solver takes each seat for. Importing this does not load NumPy."""

from collections.abc import Iterable

from razz_trainer.solver.style import Style, fitted_style

Styles = tuple[Style, ...]  # by seat
EXPERT = "expert"

# The share of turns that is put down to habit, and not solved. It is never 0, so that every play
# has a meaning, and never 1, so that a wrong idea of a player can cost only so much.
SLIPS = 0.04  # an expert's
_STRANGERS = 0.15
HABITUAL = 0.9


def expert_style() -> Style:
    return fitted_style(EXPERT, SLIPS)


def style_of(bot: str | None) -> Style:
    """That of a bot, by its key, or with None of a person of whom nothing is known."""
    if bot is None:
        return fitted_style("person", _STRANGERS)
    return expert_style() if bot == EXPERT else fitted_style(bot, HABITUAL)


def styles_of(bots: Iterable[str | None]) -> Styles:
    return tuple(map(style_of, bots))
