"""The sentences of the third-street drill. A start's ranks come from high to low."""

from collections.abc import Sequence

from razz_trainer.rules.cards import Card
from razz_trainer.text.amounts import amount_label
from razz_trainer.text.cards import card_label, rank_label, ranks_label
from razz_trainer.text.language import _
from razz_trainer.text.numbers import percent_label


def title() -> str:
    return _("Starting hands")


def summary() -> str:
    return _("Fold, call or put in a full bet on third street.")


def level_summary(level: int) -> str:
    return (_("Good starts and bad"), _("Pretty hands and steals"), _("Bring-ins and dead cards"))[
        level - 1
    ]


def trap_title(trap: str) -> str:
    return {
        "two-good": _("Two good cards and a brick"),
        "pair": _("A small pair"),
        "steal": _("A steal"),
        "bring-in": _("Defending the bring-in"),
        "dead-cards": _("Dead cards"),
    }[trap]


def misconception_title(misconception: str) -> str:
    return {
        "too-loose": _("Playing a bad start"),
        "too-tight": _("Folding a good start"),
        "too-passive": _("Only calling with the best of it"),
        "overplayed": _("Raising without an edge"),
        "two-cards-enough": _("Playing two good cards and a brick"),
        "pair-counted": _("Counting a pair as two good cards"),
        "steal-missed": _("Passing up a steal"),
        "bring-in-protected": _("Throwing chips after the bring-in"),
        "bring-in-given-up": _("Giving in to every steal"),
        "dead-cards-ignored": _("Overlooking the dead cards"),
    }[misconception]


def start(ranks: Sequence[int], good: int, trap: str, goes_on: bool) -> str:
    if goes_on and good == len(ranks):
        text = _("{start} is a real start: three different cards, eight or lower.")
    elif goes_on:
        text = _("{start} is no beauty, but it is good enough against what is left.")
    elif good == len(ranks):
        text = _("{start} is too rough to play against low door cards.")
    elif trap == "pair":
        text = _("A pair is as bad as a king, so {start} starts a whole card behind.")
    elif trap == "two-good":
        text = _("A start is only as good as its worst card, and {start} is a whole card behind.")
    else:
        text = _("{start} needs too much help to catch three low cards.")
    return text.format(start=ranks_label(ranks))


def steal(door: Card | None) -> str:
    return _(
        "Only high cards are left, and all they see is your {card}. They will often fold, and "
        "if not you are still ahead."
    ).format(card=card_label(door))


def defence(rival: int, stealing: bool, goes_on: bool) -> str:
    if goes_on:
        text = _(
            "Seat {number} had only high cards to beat, so it may well be a steal. With two "
            "good cards underneath, defend."
        )
    elif stealing:
        text = _("Seat {number} may be stealing, but you have too little underneath to fight back.")
    else:
        text = _(
            "Seat {number} completed into low door cards, so it is hardly a steal. You start at "
            "least a card behind."
        )
    return text.format(number=rival + 1)


def dead_cards(ranks: Sequence[int], needed: int, pairs: int, goes_on: bool) -> str:
    if not goes_on:
        text = _("{start} needs live cards, and the other boards hold {needed} of those it wants.")
    elif pairs > needed:
        text = _(
            "The other boards hold {pairs} of the cards that would pair {start}. That makes it "
            "stronger than it looks."
        )
    else:
        text = _("The other boards hold {needed} of the cards you want, but {start} still plays.")
    return text.format(start=ranks_label(ranks), needed=needed, pairs=pairs)


def mistake(
    misconception: str,
    ranks: Sequence[int],
    equity: float,
    all_live: float,
    chips: tuple[int, int, int],
    decimals: int,
) -> str:
    """The chips are the user's bet, the call and the pot."""
    text = {
        "too-loose": _(
            "{start} has only about {equity}, and would be chasing all the way. A fold costs "
            "only your ante."
        ),
        "too-tight": _("{start} has about {equity} here. Hands this good pay for your antes."),
        "too-passive": _(
            "With about {equity} you want more chips in the pot. A call lets worse hands see a "
            "cheap card."
        ),
        "overplayed": _(
            "With about {equity} you have no edge to push. Take the price, and see fourth street."
        ),
        "two-cards-enough": _(
            "{two} looks lovely, but the {worst} is no help. You need three good cards of the "
            "next four, and a real hand needs two."
        ),
        "pair-counted": _(
            "{start} looks low, but only two of its cards can play. You need three good cards "
            "of the next four, and a real hand needs two."
        ),
        "steal-missed": _(
            "That hands a pot of {pot} to a high card. Steals pay for all the hands that you fold."
        ),
        "bring-in-protected": _(
            "The {bet} that you brought in belongs to the pot. The {call} more looks cheap, but "
            "it buys only one card, and the big bets are still to come."
        ),
        "bring-in-given-up": _(
            "It costs {call} to play for {pot}. If you fold even {two} underneath, every steal "
            "works."
        ),
        "dead-cards-ignored": _(
            "Read the other door cards first. They take {start} from about {all_live} to about "
            "{equity}."
        ),
    }[misconception]
    bet, call, pot = (amount_label(amount, decimals) for amount in chips)
    return text.format(
        start=ranks_label(ranks),
        two=ranks_label(ranks[1:]),
        worst=rank_label(ranks[0]),
        equity=percent_label(equity),
        all_live=percent_label(all_live),
        bet=bet,
        call=call,
        pot=pot,
    )
