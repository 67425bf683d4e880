"""The characters who sit at a practice table. Each always plays as one kind of bot."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

# Enough of each kind to fill a table. Records hold these names, so none may change or move.
_NAMES = {
    "expert": ("Vera", "Viktor", "Irena", "Kenji", "Nadia", "Oskar", "Sofia"),
    "regular": ("Marek", "Nina", "Leo", "Hana", "Omar", "Klara", "David"),
    "rock": ("Otto", "Marta", "Albert", "Olga", "Bruno", "Agata", "Emil"),
    "beginner": ("Ema", "Filip", "Mia", "Ben", "Lena", "Adam", "Zoe"),
    "caller": ("Hugo", "Dora", "Felix", "Linda", "Ravi", "Rita", "Boris"),
    "maniac": ("Rico", "Roxy", "Diego", "Tara", "Igor", "Lola", "Axel"),
}


class Character(NamedTuple):
    name: str
    bot: str

    @property
    def portrait(self) -> str:
        return self.name.lower()


CAST = {name: Character(name, bot) for bot, names in _NAMES.items() for name in names}


def cast_for(bots: Sequence[str], seated: Sequence[str] = ()) -> tuple[Character, ...]:
    """A different character for each bot. Whoever is `seated` in a place keeps it if they fit."""
    places: list[Character | None] = []
    for bot, name in zip_longest(bots, seated[: len(bots)], fillvalue=""):
        stays = name in _NAMES[bot] and CAST[name] not in places
        places.append(CAST[name] if stays else None)
    free = {
        bot: (CAST[name] for name in names if CAST[name] not in places)
        for bot, names in _NAMES.items()
    }
    return tuple(kept or next(free[bot]) for bot, kept in zip(bots, places, strict=True))


def portraits_of(seats: Sequence[Character | None]) -> list[str]:
    return [each.portrait if each else "" for each in seats]
