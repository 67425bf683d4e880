"""The sentences of the drill in which the user deals."""

from collections.abc import Mapping, Sequence

from razz_trainer.rules.hand import Hand
from razz_trainer.text.amounts import amount_label
from razz_trainer.text.cards import listed
from razz_trainer.text.drills.comparing import why_not
from razz_trainer.text.language import _
from razz_trainer.text.names import seat_name
from razz_trainer.text.narration import Line, Style


def title() -> str:
    return _("Deal a hand")


def summary() -> str:
    return _("Bots play and you deal. Call the bring-in, who acts, the pot and the winner.")


def level_summary(level: int) -> str:
    return (_("A small, quiet table"), _("Raises, ties and pairs"), _("All-ins and side pots"))[
        level - 1
    ]


def trap_title(trap: str) -> str:
    return {
        "tie": _("Tied door cards and boards"),
        "pair": _("Paired boards"),
        "raised-pot": _("Raised pots"),
        "close": _("Close lows"),
        "all-in": _("All-ins and side pots"),
    }[trap]


def misconception_title(misconception: str) -> str:
    return {
        "pot-left-out": _("Counting only this street's bets"),
        "bets-left-out": _("Leaving this street's bets out of the pot"),
        "folded-chips-left-out": _("Leaving out a folded player's bet"),
        "wagers-counted-twice": _("Adding a raise on top of a player's earlier bet"),
        "miscounted": _("Adding up the pot wrongly"),
        "folded-wins": _("Paying a hand that has folded"),
        "not-in-the-pot": _("Paying a side pot to a player who is not in it"),
    }[misconception]


def pot_prompt() -> str:
    return _("Take in the bets. How much is in the pot now?")


def winner_prompt(pot: int, pots: int) -> str:
    if pots == 1:
        return _("Who wins the pot?")
    return _("Who wins the side pot?") if pot else _("Who wins the main pot?")


def put_in(hand: Hand) -> tuple[Line, ...]:
    lines = [Line(Style.HEADING, _("Put in over the hand"))]
    for number in hand.live:
        seat = hand.seats[number]
        text = _("Seat {number}: {amount}, all-in") if seat.all_in else _("Seat {number}: {amount}")
        amount = amount_label(seat.put_in, hand.stakes.decimals)
        lines.append(Line(Style.ACTION, text.format(number=number + 1, amount=amount)))
    return tuple(lines)


def pot_headline(pot: int, decimals: int) -> str:
    return _("The pot now holds {amount}.").format(amount=amount_label(pot, decimals))


def pot_rule(folded_chips: bool) -> str:
    rule = _("Add the chips before each seat to those in the middle.")
    return " ".join((rule, _("A folded player's bet goes in too."))) if folded_chips else rule


def pot_sums(middle: int, bets: Mapping[int, int], decimals: int) -> tuple[tuple[str, str], ...]:
    rows = [(_("In the middle"), middle), *((seat_name(seat), bets[seat]) for seat in bets)]
    rows.append((_("Pot"), middle + sum(bets.values())))
    return tuple((label, amount_label(chips, decimals)) for label, chips in rows)


def pot_mistake(misconception: str, typed: int, pot: int, decimals: int) -> tuple[str, str]:
    if typed < pot:
        miscounted = _("That is {gap} too little. Go round the table, and add each bet once.")
    else:
        miscounted = _("That is {gap} too much. Go round the table, and add each bet once.")
    text = {
        "pot-left-out": _("Those are this street's bets. The {gap} in the middle counts too."),
        "bets-left-out": _("That lay in the middle already. This street's bets add {gap}."),
        "folded-chips-left-out": _("That leaves out the {gap} that was bet and then folded."),
        "wagers-counted-twice": _(
            "A raise is called by its total, which includes what that player had already bet. "
            "This way {gap} is counted twice."
        ),
        "miscounted": miscounted,
    }[misconception]
    return (
        _("Why not {amount}?").format(amount=amount_label(typed, decimals)),
        text.format(gap=amount_label(abs(typed - pot), decimals)),
    )


def who_contests(seats: Sequence[int]) -> str:
    numbers = listed([str(seat + 1) for seat in seats])
    return _("Seats {numbers} play for this pot.").format(numbers=numbers)


def folded_wins(seat: int) -> tuple[str, str]:
    return why_not(seat), _("This player has folded, and can win nothing.")


def not_in_the_pot(seat: int, chips: int, decimals: int) -> tuple[str, str]:
    text = _(
        "This player is all-in for {amount}, and can win only that much from each opponent. "
        "The side pot holds what the others bet beyond it."
    )
    return why_not(seat), text.format(amount=amount_label(chips, decimals))
