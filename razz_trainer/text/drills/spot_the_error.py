"""The sentences of the drill in which a hand is stopped at its mistake."""

from razz_trainer.rules.events import Acted
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.opening import Opening
from razz_trainer.rules.refusals import Refusal, Why
from razz_trainer.rules.stakes import Street
from razz_trainer.text.amounts import amount_label
from razz_trainer.text.language import _, ngettext
from razz_trainer.text.names import house_name, street_name


def title() -> str:
    return _("Spot the error")


def summary() -> str:
    return _("Watch a hand, and stop it at the mistake, if it has one.")


def level_summary(level: int) -> str:
    return (_("Plain mistakes"), _("Pairs, ties and the cap"), _("Traps only, with all-ins"))[
        level - 1
    ]


def trap_title(trap: str) -> str:
    return {
        "order": _("Ties and paired boards"),
        "open-pair": _("An open pair on fourth street"),
        "cap": _("Raising to the cap"),
        "short-all-in": _("A short all-in raise"),
        "close": _("Close lows"),
    }[trap]


def misconception_title(misconception: str) -> str:
    return {
        "missed-bring-in": _("Letting the wrong player bring it in"),
        "missed-first-actor": _("Letting the wrong board open"),
        "missed-size": _("Letting a bet of the wrong size pass"),
        "missed-cap": _("Letting a raise past the cap"),
        "missed-reopening": _("Letting a short all-in reopen the betting"),
        "missed-early-card": _("Missing a card that came early"),
        "missed-seventh-up": _("Letting seventh street come face up"),
        "missed-winner": _("Letting the wrong hand be paid"),
        "false-alarm": _("Stopping a hand that is in order"),
        "stopped-late": _("Stopping a hand too late"),
    }[misconception]


def prompt() -> str:
    return _("Where does this hand go wrong?")


def showdown() -> str:
    return _("Showdown")


def heading(street: Street | None) -> str:
    return street_name(street) if street else showdown()


def seventh_down() -> str:
    return _("Seventh street: one card each")


def no_mistake() -> str:
    return _("This hand has no mistake.")


def all_legal() -> str:
    return _("Every step was in order.")


def never_acted() -> str:
    return _("Had not acted")


def paid_wrongly() -> str:
    return _("Paid by mistake")


def wrong_opener(moment: int, seat: int, ruling: Opening) -> str:
    if ruling.street is Street.THIRD:
        text = _("Step {step}: seat {number} brings it in, in place of seat {due}.")
    else:
        text = _("Step {step}: seat {number} acts first, in place of seat {due}.")
    return text.format(step=moment + 1, number=seat + 1, due=ruling.seat + 1)


def wrong_winner(moment: int, seat: int) -> str:
    text = _("Step {step}: the pot is wrongly pushed to seat {number}.")
    return text.format(step=moment + 1, number=seat + 1)


def seventh_up(moment: int) -> tuple[str, str]:
    return (
        _("Step {step}: seventh street is dealt face up.").format(step=moment + 1),
        _("The last card goes face down. A board never has more than four cards."),
    )


def early_card(moment: int, seat: int) -> tuple[str, str]:
    headline = _("Step {step}: the cards come before seat {number} has acted.")
    return (
        headline.format(step=moment + 1, number=seat + 1),
        _("A round ends only when everyone has had a turn, even if all the others have checked."),
    )


def wrong_wager(
    moment: int, hand: Hand, acted: Acted, refusal: Refusal, open_pair: bool
) -> tuple[str, str]:
    betting, stakes = hand.round, hand.stakes
    assert betting
    headline = _("Step {step}: seat {number} makes it {total}, in place of {due}.")
    if refusal.why is Why.CAPPED:
        headline = _("Step {step}: seat {number} raises past the cap.")
        rule = ngettext(
            "{house} rules allow a bet and {count} raise, so the betting was capped at {level}.",
            "{house} rules allow a bet and {count} raises, so the betting was capped at {level}.",
            refusal.amount - 1,
        )
        if len(hand.live) == 2 and not hand.house.cap_heads_up:
            rule += " " + _("The cap is lifted only in a round that begins with two players.")
    elif refusal.why is Why.NOT_REOPENED:
        headline = _("Step {step}: seat {number} raises, but may only call or fold.")
        rule = _(
            "The all-in to {level} added {extra}, less than half of a bet of {bet}. That does "
            "not reopen the betting for a player who has acted."
        )
    elif refusal.why is Why.WRONG_COMPLETION:
        rule = _("The bring-in is completed to the small bet, {due}. No bet is added on top of it.")
    elif open_pair:
        rule = _(
            "In Stud an open pair allows the big bet on fourth street. In Razz it stays {due}."
        )
    else:
        rule = _("The bet is {small} on third and fourth street, and {big} from fifth street on.")
    chips = {
        "total": acted.total,
        "due": refusal.amount,
        "level": betting.level,
        "extra": betting.level - betting.full,
        "bet": stakes.bet(hand.street),
        "small": stakes.small_bet,
        "big": stakes.big_bet,
    }
    amounts = {name: amount_label(amount, stakes.decimals) for name, amount in chips.items()}
    return (
        headline.format(step=moment + 1, number=acted.seat + 1, **amounts),
        rule.format(house=house_name(hand.house.name), count=refusal.amount - 1, **amounts),
    )


def _why_not(moment: int) -> str:
    return _("Why not step {step}?").format(step=moment + 1)


def false_alarm(moment: int, reason: str, mistake_later: bool) -> tuple[str, str]:
    later = _("The mistake came later.")
    return _why_not(moment), f"{reason} {later}" if mistake_later else reason


def stopped_late(stop: int, due: int) -> tuple[str, str]:
    text = ngettext(
        "The hand had gone wrong {count} step earlier. Play often goes on as if nothing had "
        "happened, so go back with ← and stop at the mistake itself.",
        "The hand had gone wrong {count} steps earlier. Play often goes on as if nothing had "
        "happened, so go back with ← and stop at the mistake itself.",
        stop - due,
    )
    return _why_not(stop), text.format(count=stop - due)


def passed(fault: str) -> tuple[str, str]:
    return _("You let it pass"), {
        "bring-in": _("Find the highest door card yourself, before anyone posts."),
        "first-actor": _("On every street, find the lowest board yourself, before anyone acts."),
        "size": _("Hold each bet against the limits, which stand above the table."),
        "cap": _("Count the raises on each street. A completion is the bet, and no raise."),
        "reopening": _("When a player raises all-in, measure what it adds against half a bet."),
        "early-card": _("Before each new card, make sure that every player has had a turn."),
        "seventh-up": _("Watch how the last card lands. Nobody else may see it."),
        "winner": _("Read every hand yourself, before the pot is pushed."),
    }[fault]
