"""The sentences of the fifth-street drill. Ranks come in the order dealt."""

from collections.abc import Sequence

from razz_trainer.text.amounts import amount_label
from razz_trainer.text.cards import rank_label, ranks_label
from razz_trainer.text.language import _


def title() -> str:
    return _("Call or fold on fifth")


def summary() -> str:
    return _("The bets have doubled. Pay to the end, or give up now.")


def level_summary(level: int) -> str:
    return (_("Count the good cards"), _("Bricks and draws"), _("Pairs, open and hidden"))[
        level - 1
    ]


def trap_title(trap: str) -> str:
    return {
        "two-bad": _("A fine start, and two bad cards"),
        "good-draw": _("A good draw against a low board"),
        "hidden-pair": _("A pair that only you can see"),
        "open-pair": _("A pair on the other board"),
    }[trap]


def misconception_title(misconception: str) -> str:
    return {
        "chasing": _("Chasing from far behind"),
        "gave-up-early": _("Giving up too soon"),
        "wedded-to-the-start": _("Clinging to a fine start"),
        "own-cards-only": _("Seeing only your own bricks"),
        "low-board-feared": _("Folding a good draw to a low board"),
        "pair-counted": _("Counting a pair as two good cards"),
        "open-pair-missed": _("Fearing a paired board"),
    }[misconception]


def lesson(good: int, rival: int, shown: int, goes_on: bool) -> str:
    count = _(
        "Count the different cards, eight or lower. You have {good}, and seat {number} has at "
        "most {most}."
    ).format(good=good, number=rival + 1, most=shown + 2)
    verdict = (
        _("With two cards to come, your chances are well worth this price.")
        if goes_on
        else _("You are too far behind to pay a big bet on every street.")
    )
    return f"{count} {verdict}"


def mistake(
    misconception: str,
    mine: Sequence[int],
    theirs: Sequence[int],
    rival: int,
    chips: tuple[int, int, int],
    decimals: int,
) -> str:
    """The chips are the call, the bets to come and the pot."""
    text = {
        "chasing": _(
            "A call of {call} buys one card, with {later} more likely to follow. Against {board} "
            "you need two good cards running, and may lose even then."
        ),
        "gave-up-early": _(
            "One bad card is no reason to give up a pot of {pot}. Seat {number} shows {board}, "
            "and may well need help too."
        ),
        "wedded-to-the-start": _(
            "{start} was a fine start, but you have caught {caught} since. What you put in "
            "earlier is no longer yours."
        ),
        "own-cards-only": _(
            "You caught {caught}, but seat {number} shows {board} and has done no better. The "
            "pot of {pot} is still open."
        ),
        "low-board-feared": _(
            "{board} looks like a made hand, but a low catch often pairs a down card. You have "
            "four good cards, and two tries at a fifth."
        ),
        "pair-counted": _(
            "Your board looks better than your hand. The {pair} paired a down card, and a pair is "
            "as bad as a king."
        ),
        "open-pair-missed": _(
            "{board} looks low, but a pair is as bad as a king. Seat {number} is drawing, just "
            "as you are."
        ),
    }[misconception]
    call, later, pot = (amount_label(amount, decimals) for amount in chips)
    return text.format(
        start=_from_the_top(mine[:3]),
        caught=_from_the_top(mine[3:]),
        pair=rank_label(max(mine, key=mine.count)),
        board=_from_the_top(theirs),
        number=rival + 1,
        call=call,
        later=later,
        pot=pot,
    )


def _from_the_top(ranks: Sequence[int]) -> str:
    return ranks_label(sorted(ranks, reverse=True))
