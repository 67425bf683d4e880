"""The chart of lows, in the order that the engine ranks them."""

from functools import cache
from itertools import combinations_with_replacement, groupby

from razz_trainer.activities.reference.entry import Chapter, Entry, RankedLow, Section
from razz_trainer.rules.cards import RANKS
from razz_trainer.rules.lows import LOW_SIZE, Kind, Low, low_of_ranks
from razz_trainer.text.cards import capitalised, low_label, low_name, rank_label
from razz_trainer.text.language import _
from razz_trainer.text.numbers import number_label

HIGHEST_CHARTED = 8


@cache
def all_lows() -> tuple[Low, ...]:
    """Every low of five cards, from the best to the worst."""
    fives = combinations_with_replacement(RANKS, LOW_SIZE)
    return tuple(sorted(low_of_ranks(five) for five in fives if len(set(five)) > 1))


def charted_lows() -> dict[Low, RankedLow]:
    return {
        low: RankedLow(place, low_label(low))
        for place, low in enumerate(all_lows(), start=1)
        if low.kind is Kind.NO_PAIR and low.ranks[0] <= HIGHEST_CHARTED
    }


def lows_chapter() -> Chapter:
    charted = charted_lows()
    chart = [
        Section(_class_name(Kind.NO_PAIR, top), lows=tuple(charted[low] for low in lows))
        for top, lows in groupby(charted, key=lambda low: low.ranks[0])
    ]
    lead = _(
        "Of the {total} different lows, these are the best. Type any hand into the search to "
        "find its place."
    )
    return Chapter(
        _("Chart of lows"),
        lead.format(total=number_label(len(all_lows()))),
        (*chart, Section(_("The classes after them"), _later_classes(len(charted)))),
    )


def low_entry(low: Low) -> Entry:
    """A reference entry that gives a five-card low's rank among all lows, and its neighbours."""
    lows = all_lows()
    at = lows.index(low)
    rows = [(_("Next better"), low_label(lows[at - 1]))] if at else []
    rows += [(_("Next worse"), low_label(worse)) for worse in lows[at + 1 : at + 2]]
    text = _("{name}. It is number {place} of the {total} lows.").format(
        name=capitalised(low_name(low)), place=number_label(at + 1), total=number_label(len(lows))
    )
    return Entry(low_label(low), text, tuple(rows), see_rule=3)


def _later_classes(charted: int) -> tuple[Entry, ...]:
    entries, place = [], charted
    for name, group in groupby(all_lows()[charted:], key=_class_of):
        lows = list(group)
        text = _("Numbers {first} to {last}: from {best} to {worst}.").format(
            first=number_label(place + 1),
            last=number_label(place + len(lows)),
            best=low_label(lows[0]),
            worst=low_label(lows[-1]),
        )
        entries.append(Entry(_class_name(*name), text))
        place += len(lows)
    return tuple(entries)


def _class_of(low: Low) -> tuple[Kind, int]:
    return low.kind, low.ranks[0] if low.kind is Kind.NO_PAIR else 0


def _class_name(kind: Kind, top: int) -> str:
    return {
        Kind.NO_PAIR: _("Highest card {rank}").format(rank=rank_label(top)),
        Kind.PAIR: _("One pair"),
        Kind.TWO_PAIR: _("Two pair"),
        Kind.TRIPS: _("Three of a kind"),
        Kind.FULL_HOUSE: _("Full house"),
        Kind.QUADS: _("Four of a kind"),
    }[kind]
