"""The sentences that the drills which ask for a play share."""

from razz_trainer.rules.events import Move
from razz_trainer.rules.stakes import Street
from razz_trainer.text.amounts import amount_label
from razz_trainer.text.language import _
from razz_trainer.text.numbers import percent_label


def prompt(street: Street) -> str:
    return _("How do you play this start?") if street is Street.THIRD else _("Call or fold?")


def hint() -> str:
    return _("Your opponents are sound players. Click a play, or press its key.")


def headline(best: Move, close: bool) -> str:
    if close:
        return _("Play on. Calling and raising are close, and neither is a mistake.")
    return {
        Move.FOLD: _("This is a clear fold."),
        Move.CALL: _("Call. This hand is too good to fold."),
        Move.COMPLETE: _("Come in for a full bet: complete."),
        Move.RAISE: _("This hand is worth a raise."),
    }[best]


def why_not(move: Move) -> str:
    return {
        Move.FOLD: _("Why not fold?"),
        Move.CALL: _("Why not call?"),
        Move.COMPLETE: _("Why not complete?"),
        Move.RAISE: _("Why not raise?"),
    }[move]


def sums(
    equity: float, all_live: float | None, cost: int, pot: int, decimals: int
) -> tuple[tuple[str, str], ...]:
    price = _("Equity needed, to pay {cost} in all for a final pot of {pot}").format(
        cost=amount_label(cost, decimals), pot=amount_label(pot, decimals)
    )
    return (
        (price, percent_label(cost / pot)),
        *([] if all_live is None else [(_("With no dead cards"), _about(all_live))]),
        (_("Your equity"), _about(equity)),
    )


def _about(share: float) -> str:
    return "≈\N{NO-BREAK SPACE}" + percent_label(share)


def estimate(rival: int, read: str) -> str:
    text = {
        "low": _(
            "The figures are estimates: heads-up, one bet a street, with seat {number} starting "
            "on three cards to an eight."
        ),
        "any": _(
            "The figures are estimates: heads-up, one bet a street, with seat {number} holding "
            "any two down cards."
        ),
    }[read]
    return text.format(number=rival + 1)
