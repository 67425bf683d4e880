"""The sentences of the ahead-or-behind drill. A standing is its place among the options."""

from collections.abc import Sequence

from razz_trainer.rules.hidden import Holding
from razz_trainer.rules.lows import Low
from razz_trainer.text.cards import low_label
from razz_trainer.text.drills.seen_cards import ranks_listed
from razz_trainer.text.language import _


def title() -> str:
    return _("Ahead or behind")


def summary() -> str:
    return _("Tell when no down cards can beat you, and when any will.")


def level_summary(level: int) -> str:
    return (_("Clear cases"), _("Close lows and pairs"), _("Traps and dead cards"))[level - 1]


def trap_title(trap: str) -> str:
    return {
        "close": _("A close call"),
        "paired-board": _("A paired board"),
        "may-be-paired": _("A board that may be paired"),
        "two-pair": _("Two pair of small cards"),
        "dead-cards": _("Dead cards decide"),
    }[trap]


def misconception_title(misconception: str) -> str:
    return {
        "dead-cards-missed": _("Giving an opponent a dead card"),
        "best-case-missed": _("Feeling safe too soon"),
        "worst-case-missed": _("Taking a good board for a made low"),
        "board-pair-missed": _("Fearing a paired board"),
        "own-pair-missed": _("Trusting small cards that are paired"),
        "lock-missed": _("Fearing a board that cannot win"),
    }[misconception]


def prompt(seat: int) -> str:
    return _("Where do you stand against seat {number}?").format(number=seat + 1)


def options() -> tuple[str, str, str]:
    return _("Ahead for certain"), _("It is open"), _("Behind for certain")


def hint() -> str:
    return _(
        "Ahead: you win whatever unseen cards it has down. Behind: you lose whatever they are. "
        "Open: some win and some lose."
    )


def your_row() -> str:
    return _("You")


def headline(standing: int, low: Low) -> str:
    return (
        _("With {low} you are ahead for certain."),
        _("With {low} it is open."),
        _("With {low} you are behind for certain."),
    )[standing].format(low=low_label(low))


def rule(seat: int, best: Holding | None, worst: Holding | None, dead: Sequence[int]) -> str:
    """`best` and `worst` are given where they matter."""
    if best and worst:
        text = _("Seat {number} beats you with {best} down, and loses to you with {worst} down.")
    elif best:
        text = _("The best that seat {number} can have down is {best}, and even that loses.")
    else:
        text = _("The worst that seat {number} can have down is {worst}, and even that wins.")
    sentences = [text, _("Too many cards of rank {dead} are in sight.")] if dead else [text]
    return " ".join(sentences).format(
        number=seat + 1,
        best=ranks_listed(best.down if best else ()),
        worst=ranks_listed(worst.down if worst else ()),
        dead=ranks_listed(dead),
    )


def mistake(
    misconception: str, chosen: int, low: Low, theirs: Low, dead: Sequence[int]
) -> tuple[str, str]:
    text = {
        "dead-cards-missed": _(
            "The dead cards settle it. Count those of rank {dead} in your hand and on the boards: "
            "it cannot hold what you can see."
        ),
        "best-case-missed": _(
            "Give it perfect down cards before you feel safe. They make {theirs}, which beats "
            "your {low}."
        ),
        "worst-case-missed": _(
            "Its down cards may be high, or pair its board. At worst it has {theirs}, which "
            "your {low} beats."
        ),
        "board-pair-missed": _(
            "Its board is paired, so one of its up cards is wasted. It can do no better than "
            "{theirs}, which your {low} beats."
        ),
        "own-pair-missed": _(
            "You do not have five different ranks. Even its worst hand, {theirs}, beats your {low}."
        ),
        "lock-missed": _(
            "Its down cards cannot replace its whole board. It can do no better than {theirs}, "
            "which your {low} beats."
        ),
    }[misconception]
    title = (_("Why not ahead?"), _("Why is it not open?"), _("Why not behind?"))[chosen]
    return title, text.format(low=low_label(low), theirs=low_label(theirs), dead=ranks_listed(dead))
