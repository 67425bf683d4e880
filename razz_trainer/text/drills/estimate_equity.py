"""The sentences of the estimate-equity drill."""

from razz_trainer.text.language import _
from razz_trainer.text.numbers import number_label, percent_label


def title() -> str:
    return _("Estimate equity")


def summary() -> str:
    return _("Two hands lie face up. Judge your share of the pot.")


def level_summary(level: int) -> str:
    return (_("Count the good cards"), _("Third-street match-ups"), _("Draws and dead cards"))[
        level - 1
    ]


def trap_title(trap: str) -> str:
    return {
        "close-start": _("Two good starts"),
        "bad-card": _("Two good cards and a brick"),
        "draw-against-made": _("A draw against a made hand"),
        "dead-cards": _("Dead cards"),
    }[trap]


def misconception_title(misconception: str) -> str:
    return {
        "too-high": _("Overrating your chances"),
        "too-low": _("Underrating your chances"),
        "lead-overrated": _("Overrating the better start"),
        "bad-card-overlooked": _("Judging a start by its best cards"),
        "made-hand-overrated": _("Overrating a rough made hand"),
        "dead-cards-ignored": _("Overlooking the dead cards"),
    }[misconception]


def prompt() -> str:
    return _("About how much equity do you have?")


def hint() -> str:
    return _(
        "Equity is your average share of the pot, if both hands are dealt to the end. Click an "
        "answer, or press its key."
    )


def choice(share: float) -> str:
    return percent_label(share)


def headline(equity: float) -> str:
    return _("You have {equity}, counted over every way that the cards can fall.").format(
        equity=percent_label(equity, 1)
    )


def rule(trap: str, mine: int, theirs: int, dead_hurt: bool) -> str:
    dead_cards = (
        _(
            "The folded low cards are ones that you need, and that would have paired the other "
            "hand. Both count against you."
        )
        if dead_hurt
        else _(
            "The folded low cards would have paired you, and the other hand needs them. Both "
            "count for you."
        )
    )
    text = {
        "": _(
            "Count the different cards, eight or lower: you have {mine}, against {theirs}. Then "
            "see whose are lower, and how many cards are still to come."
        ),
        "close-start": _(
            "Good starts run close. Even 3-2-A has only about 60% against 8-7-6, with four "
            "cards to come."
        ),
        "bad-card": _(
            "A brick or a pair leaves a start a whole card behind. K-2-A has only about a third "
            "against 8-7-6."
        ),
        "draw-against-made": _(
            "With two cards to come, a smooth draw is about even with a rough nine, and the "
            "favourite against a ten or a jack."
        ),
        "dead-cards": dead_cards,
    }[trap]
    return text.format(mine=mine, theirs=theirs)


def sums(
    win: float, tie: float, equity: float, all_live: float | None
) -> tuple[tuple[str, str], ...]:
    rows = [(_("You win"), win), (_("You split the pot"), tie)]
    if all_live is not None:
        rows = [(_("With no dead cards"), all_live)]
    return tuple(
        (name, percent_label(share, 1)) for name, share in (*rows, (_("Your equity"), equity))
    )


def mistake(
    misconception: str, guess: float, equity: float, all_live: float | None
) -> tuple[str, str]:
    text = {
        "too-high": _(
            "That is too high by {points} points. The other hand wins more often than that."
        ),
        "too-low": _("That is too low by {points} points. Your hand wins more often than that."),
        "lead-overrated": _(
            "That overrates the smoother start by {points} points. One brick is enough to "
            "lose its lead."
        ),
        "bad-card-overlooked": _(
            "That overrates the two small cards by {points} points. They need three good "
            "cards of the next four, and the other hand needs two."
        ),
        "made-hand-overrated": _(
            "That overrates the made hand by {points} points. It is ahead only for now, and "
            "the draw has two tries."
        ),
        "dead-cards-ignored": _(
            "With every card live you would have {all_live}. Look at the folded door cards."
        ),
    }[misconception]
    return _("Why not {share}?").format(share=percent_label(guess)), text.format(
        points=number_label(100 * abs(guess - equity)), all_live=percent_label(all_live or 0)
    )
