"""A word of the game, and the forms in which it is written."""

import re
from dataclasses import dataclass
from itertools import product

_CHOICE = re.compile(r"\((.*?)\)")


@dataclass(frozen=True, slots=True)
class Term:
    key: str  # its English name
    title: str
    text: str
    # With commas between them. `pair(|s|ed)` is pair, pairs and paired. A form that starts with
    # "!" only looks like the term, as `!low card` does.
    forms: str
    rule: int | None = None
    cards: str = ""  # to picture it: groups with a space between them, and ?? for a card's back
    common: bool = False  # said so often that a mark on it would be noise

    @property
    def english(self) -> str:
        """The English name, where the title is another."""
        return "" if self.key == self.title else self.key

    def spellings(self) -> list[str]:
        forms = (form.strip() for form in self.forms.split(","))
        return [self.title.lower(), *(spelling for form in forms for spelling in _spelt_out(form))]


def _spelt_out(form: str) -> list[str]:
    return list(map("".join, product(*(part.split("|") for part in _CHOICE.split(form)))))
