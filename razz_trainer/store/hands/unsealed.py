"""Know the hand histories of version 0.1.0, which have no checksum, by their fields and layout."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import IO, Any

import tomli
import tomli_w

_LONGEST_HAND = 2**17
_PLAY = "variant ante_trimming_status antes bring_in small_bet big_bet starting_stacks actions "
_ENDING = "(players )?(finishing_stacks )?"
_MARKS = (
    "(_(rules|hero|tournament|bring_in_unknown|unordered|unshown|set_deal|automatic) "
    "|currency_symbol )*"
)
_DAY = "(year month day time (_time_zone )?)?"
_ROOM = "(currency_symbol )?(_tournament )?seats "
# A field that came from someone's own PHH file may as well have been added to ours, so none fits.
_NAMED = re.compile(
    f"{_PLAY}(hand )?{_ENDING}(venue {_DAY}({_ROOM})?)?(?=.*_(rules|hero) ){_MARKS}"
)
_NAMELESS = re.compile(f"{_PLAY}{_ENDING}{_MARKS}")


def is_unsealed_history(path: Path) -> bool:
    """A comment, a further field or a hand in another layout makes the file someone else's."""
    try:
        with path.open(encoding="utf-8") as file:
            return all(_is_as_written(text, str(n)) for n, text in enumerate(_hands(file), start=1))
    except (ValueError, ArithmeticError, RecursionError):
        return False


def _hands(file: IO[str]) -> Iterator[str]:
    hand = ""
    for line in iter(partial(file.readline, _LONGEST_HAND), ""):
        hand += line
        if line == "\n" or len(hand) > _LONGEST_HAND:
            yield hand
            hand = ""
    if hand:
        yield hand


def _is_as_written(text: str, number: str) -> bool:
    fields = tomli.loads(text, parse_float=Decimal).get(number)
    if not isinstance(fields, dict) or tomli_w.dumps({number: fields}, indent=2) + "\n" != text:
        return False
    if "#" in str(fields.get("actions")):
        return False
    shape = _NAMELESS if _has_hidden_names(fields) else _NAMED
    return bool(shape.fullmatch("".join(f"{name} " for name in fields)))


def _has_hidden_names(fields: dict[str, Any]) -> bool:
    names = fields.get("players")
    return (
        isinstance(names, list)
        and "venue" not in fields
        and all(name in ("Hero", f"Seat {seat}") for seat, name in enumerate(names, start=1))
    )
