"""Cards and lows, as people read and say them."""

from collections.abc import Iterable, Sequence

from razz_trainer.rules.cards import TEN, Card, Cards, Suit, rank_letter
from razz_trainer.rules.lows import LOW_SIZE, WHEEL, Kind, Low
from razz_trainer.text.language import _, pgettext


def rank_label(rank: int) -> str:
    return "10" if rank == TEN else rank_letter(rank)


def card_label(card: Card | None) -> str:
    return rank_label(card.rank) + card.suit.symbol if card else "??"


def cards_label(cards: Cards) -> str:
    return " ".join(map(card_label, cards))


def ranks_label(ranks: Iterable[int]) -> str:
    """`Q-9-6-4`."""
    return "-".join(map(rank_label, ranks))


def low_label(low: Low) -> str:
    return ranks_label(low.ranks)


def rank_name(rank: int) -> str:
    return (
        _("ace"), _("two"), _("three"), _("four"), _("five"), _("six"), _("seven"),
        _("eight"), _("nine"), _("ten"), _("jack"), _("queen"), _("king"),
    )[rank - 1]  # fmt: skip


def rank_plural(rank: int) -> str:
    return (
        _("aces"), _("twos"), _("threes"), _("fours"), _("fives"), _("sixes"), _("sevens"),
        _("eights"), _("nines"), _("tens"), _("jacks"), _("queens"), _("kings"),
    )[rank - 1]  # fmt: skip


def suit_name(suit: Suit) -> str:
    return (_("clubs"), _("diamonds"), _("hearts"), _("spades"))[suit]


def card_name(card: Card) -> str:
    """For speech, where a suit's symbol says nothing."""
    return _("{rank} of {suit}").format(rank=rank_name(card.rank), suit=suit_name(card.suit))


def low_name(low: Low) -> str:
    """`eight-seven low`, `pair of aces`; for fewer than five cards, `queen-nine high`."""
    first = low.ranks[0]
    if low.kind is Kind.NO_PAIR:
        if len(low.ranks) == 1:
            return rank_name(first)
        if low == WHEEL:
            return _("five-four low, the wheel")
        names = {"first": rank_name(first), "second": rank_name(low.ranks[1])}
        if len(low.ranks) < LOW_SIZE:
            return _("{first}-{second} high").format(**names)
        return _("{first}-{second} low").format(**names)
    second = low.ranks[2] if low.kind is Kind.TWO_PAIR else low.ranks[-1]
    return {
        Kind.PAIR: _("pair of {first}"),
        Kind.TWO_PAIR: _("two pair, {first} and {second}"),
        Kind.TRIPS: _("three {first}"),
        Kind.FULL_HOUSE: _("full house, {first} over {second}"),
        Kind.QUADS: _("four {first}"),
    }[low.kind].format(first=rank_plural(first), second=rank_plural(second))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(items: Sequence[str]) -> str:
    """`1, 3 and 4`."""
    if len(items) < 2:
        return "".join(items)
    return pgettext("the end of a list", "{others} and {last}").format(
        others=", ".join(items[:-1]), last=items[-1]
    )
