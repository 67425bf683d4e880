"""The sentences of the bring-in drill."""

from collections.abc import Sequence

from razz_trainer.rules.cards import Card
from razz_trainer.rules.opening import Opening
from razz_trainer.text.cards import card_label, listed
from razz_trainer.text.drills.comparing import why_not
from razz_trainer.text.language import _


def title() -> str:
    return _("The bring-in")


def summary() -> str:
    return _("Find the door card that must open the betting on third street.")


def level_summary(level: int) -> str:
    return (_("One clear high card"), _("Aces, deuces and suits"), _("Traps only, with all-ins"))[
        level - 1
    ]


def trap_title(trap: str) -> str:
    return {
        "suit": _("Ties by suit"),
        "ace": _("Aces"),
        "lowest": _("Deuces"),
        "all-in": _("A high card that is all-in"),
    }[trap]


def misconception_title(misconception: str) -> str:
    return {
        "all-in-acts": _("Asking an all-in player to act"),
        "next-highest": _("Passing the turn to the next-highest card"),
        "suit-order": _("Mixing up the order of suits"),
        "ace-high": _("Taking the ace as high"),
        "lowest-brings-in": _("Giving the bring-in to the lowest card"),
        "clockwise": _("Passing the turn the wrong way"),
        "missed-higher-card": _("Missing a higher door card"),
    }[misconception]


def prompt() -> str:
    return _("Who brings it in?")


def tag() -> str:
    return _("Brings it in")


def headline(ruling: Opening) -> str:
    if ruling.holder != ruling.seat:
        text = _("It falls to seat {number}, the next with chips.")
    else:
        text = _("Seat {number} brings it in with {card}.")
    return text.format(number=ruling.seat + 1, card=card_label(ruling.board[0]))


def rule(ruling: Opening, rival: Card, tied: Sequence[Card], may_pass: bool) -> str:
    if tied:
        sentences = [
            _(
                "The highest door card brings it in, and suits break a tie: ♠ ♥ ♦ ♣ from high to "
                "low. So {card} is above {tied}."
            )
        ]
    else:
        sentences = [_("The highest door card brings it in, and {card} is above {rival}.")]
    if ruling.holder != ruling.seat:
        sentences.append(
            _("But seat {holder} is all-in, so the turn goes clockwise to the next who has chips.")
        )
        if may_pass:
            sentences.append(_("In this house that player may also fold, and pass it on."))
    return " ".join(sentences).format(
        card=card_label(ruling.board[0]),
        rival=card_label(rival),
        tied=listed([card_label(card) for card in tied]),
        holder=ruling.holder + 1,
    )


def mistake(misconception: str, seat: int, door: Card, ruling: Opening) -> tuple[str, str]:
    text = {
        "all-in-acts": _("{door} is the highest card, but its owner has no chips left to post."),
        "next-highest": _(
            "{door} is the highest card among those with chips. But the turn passes clockwise "
            "from the all-in player, and not to the next-highest card."
        ),
        "suit-order": _(
            "{door} has the same rank as {card}, but the lower suit. From the top, the suits run "
            "spades, hearts, diamonds, clubs."
        ),
        "ace-high": _("In Razz an ace is always low, so {door} is below every other rank."),
        "lowest-brings-in": _(
            "In Stud a low card like {door} brings it in. In Razz low cards are good, so the "
            "forced bet falls on the highest."
        ),
        "clockwise": _(
            "Go clockwise from seat {holder}, the way that the seat numbers rise, and stop at the "
            "first player who has chips."
        ),
        "missed-higher-card": _("{door} is lower than {card}. Look at every door card first."),
    }[misconception]
    card = card_label(ruling.board[0])
    return why_not(seat), text.format(door=card_label(door), card=card, holder=ruling.holder + 1)
