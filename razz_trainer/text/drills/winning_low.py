"""The sentences of the winning-low drill."""

from collections.abc import Sequence

from razz_trainer.rules.cards import Card
from razz_trainer.rules.lows import Kind, Low
from razz_trainer.text.cards import card_label, listed, low_label, rank_label
from razz_trainer.text.drills.comparing import why_it_is_better, why_not
from razz_trainer.text.language import _


def title() -> str:
    return _("The winning low")


def summary() -> str:
    return _("Read the seven-card hands at a showdown, and award the pot.")


def level_summary(level: int) -> str:
    return (_("Clear winners"), _("Close lows and split pots"), _("Traps only, to eight hands"))[
        level - 1
    ]


def trap_title(trap: str) -> str:
    return {
        "third-card": _("The third card decides"),
        "fourth-card": _("The fourth card decides"),
        "fifth-card": _("The fifth card decides"),
        "hidden-pair": _("Hidden pairs"),
        "straight-flush": _("Straights and flushes"),
        "split": _("Split pots"),
        "pair-against-pair": _("Pair against pair"),
        "community": _("A community card"),
    }[trap]


def misconception_title(misconception: str) -> str:
    return {
        "false-split": _("Splitting between unequal lows"),
        "split-missed": _("Missing a split pot"),
        "community-forgotten": _("Forgetting the community card"),
        "pairs-misread": _("Misranking paired hands"),
        "pair-ignored": _("Trusting small cards that are paired"),
        "straight-counts-against": _("Holding a straight or flush against a low"),
        "straight-counts-for": _("Crediting a straight or flush"),
        "lowest-card-decides": _("Judging by the lowest card"),
        "stopped-early": _("Stopping before the lows differ"),
        "board-decides": _("Judging by the up cards"),
        "misread-low": _("Misreading a low"),
    }[misconception]


def prompt() -> str:
    return _("Who wins the pot?")


def tag(split: bool) -> str:
    return _("Splits the pot") if split else _("Wins")


def headline(winners: Sequence[int], low: Low) -> str:
    if len(winners) > 1:
        text = _("Seats {numbers} split the pot with {low}.")
    else:
        text = _("Seat {numbers} wins with {low}.")
    return text.format(numbers=listed([str(seat + 1) for seat in winners]), low=low_label(low))


def rule(
    best: Low, rival: Low | None, split: bool, community: Card | None, straight_or_flush: bool
) -> str:
    sentences = []
    if community:
        sentences.append(_("The community card, {card}, is everyone's seventh card."))
    if rival and rival.kind is Kind.NO_PAIR:
        sentences.append(_("Read a low from its highest card down."))
    if rival:
        sentences.append(why_it_is_better(best, rival))
    if split:
        sentences.append(
            _("Equal lows split the pot. Suits and the two cards left over never break a tie.")
        )
    if straight_or_flush:
        sentences.append(_("Straights and flushes do not count."))
    return " ".join(sentences).format(card=card_label(community))


def missed_winner(seat: int, low: Low) -> tuple[str, str]:
    text = _("Its best five are {low} as well, so it gets an equal share. Pick every winner.")
    return _("What about seat {number}?").format(number=seat + 1), text.format(low=low_label(low))


def mistake(misconception: str, seat: int, low: Low, best: Low) -> tuple[str, str]:
    text = {
        "false-split": _("It has {low}. A pot is split only when all five ranks are the same."),
        "community-forgotten": _(
            "Its own six cards are as good as any. But the community card plays for everyone, "
            "and it helps another hand more."
        ),
        "pairs-misread": _(
            "Nobody has five different ranks, so each hand keeps its lowest pair if it can. The "
            "other cards count only after that, and its best is {low}."
        ),
        "pair-ignored": _(
            "It is full of small cards, but some are paired, and a second card of a rank is no "
            "help. Its best five are {low}."
        ),
        "straight-counts-against": _(
            "In some lowball games a straight or flush would spoil {best}. In Razz it does not, "
            "and it beats {low}."
        ),
        "straight-counts-for": _(
            "A straight or flush earns nothing in Razz. This hand is simply {low}."
        ),
        "lowest-card-decides": _(
            "It holds the smaller card, {lowest}. But the lowest card counts last, and only when "
            "the other four tie."
        ),
        "stopped-early": _(
            "{low} starts like the winner. Keep going down, card by card, until the two differ."
        ),
        "board-decides": _(
            "Its up cards look best. But all seven cards count, and its best five are {low}."
        ),
        "misread-low": _("Take its five lowest different ranks first. Its best five are {low}."),
    }[misconception]
    return why_not(seat), text.format(
        low=low_label(low), best=low_label(best), lowest=rank_label(min(low.ranks))
    )
