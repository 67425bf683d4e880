"""Search the rules reference for words, a rule's number or a low."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from razz_trainer.activities.reference.entry import Chapter, Entry, Section
from razz_trainer.activities.reference.letters import folded
from razz_trainer.activities.reference.lows import low_entry
from razz_trainer.rules.cards import CardError, CardFault, scan_cards
from razz_trainer.rules.lows import LOW_SIZE, read_lows
from razz_trainer.text.cards import ranks_label
from razz_trainer.text.errors import card_error_text
from razz_trainer.text.language import _, ngettext

_WORD = re.compile(r"\w+|[♠♥♦♣]")
# A longer word loses its last vowel or "s", so "sázka" finds "sázky" and "raise" finds "raising".
_ENDING = re.compile(r"(?<=[a-z]{4})[aeiouys]$")
_BAD_HANDS = (CardFault.DUPLICATE, CardFault.FIFTH_OF_A_RANK)

Patterns = Sequence[re.Pattern[str]]


@dataclass(frozen=True, slots=True)
class SearchResult:
    sections: tuple[Section, ...] = ()  # the likeliest first
    patterns: Patterns = ()
    trouble: str = ""  # with a typed hand

    @property
    def count(self) -> int:
        return sum(len(section.entries) + len(section.lows) for section in self.sections)

    @property
    def summary(self) -> str:
        if not self.sections:
            return _("Nothing matches")
        return ngettext("{count} match", "{count} matches", self.count).format(count=self.count)

    @property
    def advice(self) -> str:
        if self.sections:
            return ""
        return self.trouble or _(
            "Try fewer or other words, a rule's number, or a hand such as 8-6-4-2-A."
        )

    def marks(self, text: str) -> set[int]:
        """The places of the letters in `text` that the search matched."""
        matches = (match for pattern in self.patterns for match in pattern.finditer(folded(text)))
        return {place for match in matches for place in range(*match.span())}


def search(book: Mapping[str, Chapter], query: str) -> SearchResult:
    query = unicodedata.normalize("NFC", query)
    words = _WORD.findall(folded(query))
    if not words:
        return SearchResult()
    try:
        lows = _lows(book["lows"], query)
    except CardError as error:
        if error.fault in _BAD_HANDS:
            return SearchResult(trouble=card_error_text(error))
        lows = ()
    if rule := _numbered_rule(book["rules"], words):
        return SearchResult(rule)
    # The words are sought apart only if they stand together nowhere.
    for patterns in [_pattern(words)], [_pattern([word]) for word in words]:
        if sections := lows + _with_words(book, words, patterns):
            return SearchResult(sections, patterns)
    return SearchResult()


def _lows(chart: Chapter, query: str) -> tuple[Section, ...]:
    ranks = [card.rank for card in scan_cards(query) if card.rank]
    if len(ranks) >= LOW_SIZE:
        return (Section(chart.title, (low_entry(*read_lows([query])),)),)
    start = ranks_label(ranks)
    lows = [low for each in chart.sections for low in each.lows if low.label.startswith(start)]
    return (Section(chart.title, lows=tuple(lows)),) if lows and len(ranks) > 1 else ()


def _numbered_rule(rules: Chapter, words: list[str]) -> tuple[Section, ...]:
    def is_meant(rule: Entry) -> bool:
        names = str(rule.number), _("Rule {number}").format(number=rule.number)
        return " ".join(words) in map(folded, names)

    return _kept(rules, is_meant)


def _pattern(words: list[str]) -> re.Pattern[str]:
    """A pattern for the words in a row, matching from the start of a word and ignoring hyphens."""
    stems = ("-?".join(_ENDING.sub("", word)) for word in words)
    return re.compile(r"(?<!\w)" + r"\w?\W*".join(stems) + r"\w*")


def _with_words(
    book: Mapping[str, Chapter], words: list[str], patterns: Patterns
) -> tuple[Section, ...]:
    def holds(*texts: str) -> bool:
        text = folded(" ".join(texts))
        return all(pattern.search(text) for pattern in patterns)

    def is_match(entry: Entry) -> bool:
        rows = (cell for row in entry.rows for cell in row)
        return holds(entry.title, entry.english, entry.text, entry.source, *rows)

    def distance(entry: Entry) -> int:
        names = folded(entry.title), folded(entry.english)
        if words in map(_WORD.findall, names):
            return 0
        return 1 if any(map(patterns[0].fullmatch, names)) else 2 if holds(*names) else 3

    sections = [
        replace(section, entries=tuple(sorted(section.entries, key=distance)))
        for chapter in book.values()
        for section in _kept(chapter, is_match)
    ]
    return tuple(sorted(sections, key=lambda section: distance(section.entries[0])))


def _kept(chapter: Chapter, keep: Callable[[Entry], bool]) -> tuple[Section, ...]:
    entries = tuple(entry for each in chapter.sections for entry in each.entries if keep(entry))
    return (Section(chapter.title, entries),) if entries else ()
