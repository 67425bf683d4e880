"""The sentences of the show-order drill."""

from razz_trainer.rules.events import ShowOrder, ShowsFirst
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import House
from razz_trainer.text.drills.chips import has_folded
from razz_trainer.text.drills.comparing import why_not
from razz_trainer.text.language import _


def title() -> str:
    return _("Who shows first")


def summary() -> str:
    return _("Call on the first hand at the showdown.")


def level_summary(level: int) -> str:
    return (_("A bet and calls"), _("Raises and checks"), _("Traps only, with all-ins"))[level - 1]


def trap_title(trap: str) -> str:
    return {
        "raised": _("A raise on seventh street"),
        "checked": _("No bet on seventh street"),
        "short-all-in": _("A short all-in raise"),
        "side-pot": _("With a side pot"),
    }[trap]


def misconception_title(misconception: str) -> str:
    return {
        "folded-seat": _("Counting a seat that has folded"),
        "side-pot-missed": _("Showing the main pot before the side pot"),
        "short-ignored": _("Not counting a short all-in as a raise"),
        "first-bettor": _("Asking the bettor and not the last raiser"),
        "earlier-street": _("Going by an earlier street's bet"),
        "best-board": _("Asking the best board to show first"),
        "lowest-seat": _("Always starting from the lowest seat"),
        "caller-shows": _("Asking a caller to show first"),
        "wrong-start": _("Starting from the wrong seat when all check"),
    }[misconception]


def prompt() -> str:
    return _("The betting is over. Who shows first?")


def tag() -> str:
    return _("Shows first")


def headline(seat: int) -> str:
    return _("Seat {number} shows first.").format(number=seat + 1)


def says(seat: int) -> str:
    return _("Seat {number}, please show your hand.").format(number=seat + 1)


def rule(order: ShowOrder, house: House, side_pots: bool) -> str:
    if order.why is ShowsFirst.LAST_WAGER:
        start = _("The last to bet or raise on seventh street shows first.")
    elif house.best_board_shows_first:
        start = _(
            "Nobody bet seventh street, so in a tournament the order starts at the best board."
        )
    else:
        start = _("Nobody bet seventh street, so the order starts at the lowest seat still in.")
    if side_pots:
        rest = _("It goes clockwise, but those in the side pot all show before the rest.")
    else:
        rest = _("The others follow clockwise.")
    return f"{start} {rest}"


def mistake(slip: str, seat: int, hand: Hand) -> tuple[str, str]:
    bet = hand.round is not None and hand.round.last_wagerer is not None
    text = {
        "folded-seat": has_folded(seat),
        "side-pot-missed": _(
            "It is all-in, and plays only for the main pot. The side pot is settled first."
        ),
        "short-ignored": _(
            "The all-in of seat {first} was too small to reopen the betting. But for the "
            "showdown, a raise of any size counts."
        ),
        "first-bettor": _("It did wager on this street, but seat {first} raised after it."),
        "earlier-street": _("It bet sixth street, but only a bet on seventh street counts."),
        "best-board": _("The best board acts first. But seat {first} made the last wager.")
        if bet
        else _("The best board acts first. It shows first only in a tournament."),
        "lowest-seat": _("It is the lowest seat. But seat {first} made the last wager.")
        if bet
        else _("The lowest seat would show first in a cash game, but this is a tournament."),
        "caller-shows": _("It only called. It has paid to see the hand of seat {first}."),
        "wrong-start": _("It checked like the others, and seat {first} comes before it."),
    }[slip]
    return why_not(seat), text.format(first=hand.show_order[0] + 1)
