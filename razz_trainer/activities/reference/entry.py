"""What the reference is made of."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Entry:
    title: str
    text: str = ""
    rows: tuple[tuple[str, str], ...] = ()  # each a case, and what holds in it
    number: int | None = None  # of a rule
    see_rule: int | None = None
    source: str = ""
    english: str = ""  # a term's English name, where the title is another
    cards: str = ""  # that picture a term


@dataclass(frozen=True, slots=True)
class RankedLow:
    place: int  # the wheel's is 1
    label: str


@dataclass(frozen=True, slots=True)
class Section:
    title: str = ""
    entries: tuple[Entry, ...] = ()
    lows: tuple[RankedLow, ...] = ()


@dataclass(frozen=True, slots=True)
class Chapter:
    title: str
    lead: str
    sections: tuple[Section, ...]
