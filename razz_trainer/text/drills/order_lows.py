"""The sentences of the order-lows drill."""

from collections.abc import Mapping, Sequence

from razz_trainer.rules.lows import Kind, Low
from razz_trainer.text.cards import listed, low_label, rank_label
from razz_trainer.text.drills.comparing import why_it_is_better
from razz_trainer.text.language import _


def title() -> str:
    return _("Lows in order")


def summary() -> str:
    return _("Put four or five lows in order, from the best to the worst.")


def level_summary(level: int) -> str:
    return (_("Four clear lows"), _("Close lows and pairs"), _("Traps only, five lows"))[level - 1]


def trap_title(trap: str) -> str:
    return {
        "late-card": _("A late card decides"),
        "ace": _("An ace in the worse low"),
        "pair": _("Small cards that are paired"),
        "straight-flush": _("Straights and flushes"),
        "pair-against-pair": _("Pair against pair"),
    }[trap]


def misconception_title(misconception: str) -> str:
    return {
        "worst-first": _("Putting the highest hand first"),
        "pair-ignored": _("Trusting small cards that are paired"),
        "pairs-misread": _("Misranking paired hands"),
        "straight-counts-against": _("Holding a straight or flush against a low"),
        "straight-counts-for": _("Crediting a straight or flush"),
        "ace-high": _("Taking the ace for a high card"),
        "lowest-card-decides": _("Judging by the lowest card"),
        "stopped-early": _("Stopping before the lows differ"),
        "misread-low": _("Misreading a low"),
    }[misconception]


def prompt() -> str:
    return _("Put the lows in order, best first.")


def situation() -> str:
    return _("Five cards each, and all five play")


def headline(order: Sequence[int]) -> str:
    numbers = listed([str(seat + 1) for seat in order])
    return _("From best to worst: seats {numbers}.").format(numbers=numbers)


def rule(better: Low, worse: Low, straight_or_flush: bool) -> str:
    sentences = [why_it_is_better(better, worse)]
    if worse.kind is Kind.NO_PAIR:
        sentences.insert(0, _("Read a low from its highest card down."))
    if straight_or_flush:
        sentences.append(_("Straights and flushes do not count."))
    return " ".join(sentences)


def mistake(
    misconception: str, better: int, worse: int, lows: Mapping[int, Low]
) -> tuple[str, str]:
    text = {
        "worst-first": _(
            "Your order is exactly backwards. In Razz the lowest hand is the best, so {best} "
            "comes before {low}."
        ),
        "pair-ignored": _(
            "{low} is paired. However small its cards, it comes after every hand of five "
            "different ranks."
        ),
        "pairs-misread": _(
            "Both are paired. Fewer matching cards come first, then the lower pair, and only "
            "then the other cards. That puts {best} before {low}."
        ),
        "straight-counts-against": _(
            "In some lowball games a straight or flush would spoil {best}. In Razz it does not, "
            "and it beats {low}."
        ),
        "straight-counts-for": _(
            "A straight or flush earns nothing in Razz. This hand is simply {low}."
        ),
        "ace-high": _("The ace in {best} is its lowest card, not its highest, so it beats {low}."),
        "lowest-card-decides": _(
            "It holds the smaller card, {lowest}. But the lowest card counts last, and only when "
            "the other four tie."
        ),
        "stopped-early": _(
            "{low} starts like {best}. Keep going down, card by card, until the two differ."
        ),
        "misread-low": _("Find each hand's highest card first. It puts {best} before {low}."),
    }[misconception]
    title = _("Why not seat {worse} before seat {better}?")
    return title.format(worse=worse + 1, better=better + 1), text.format(
        low=low_label(lows[worse]),
        best=low_label(lows[better]),
        lowest=rank_label(min(lows[worse].ranks)),
    )
