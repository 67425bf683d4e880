"""The sentences of the open-actions drill."""

from razz_trainer.rules.events import Move
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.play.betting import Choice, Options
from razz_trainer.rules.stakes import Street
from razz_trainer.text.amounts import amount_label
from razz_trainer.text.drills.chips import labelled, priced, why_not_choice
from razz_trainer.text.language import _
from razz_trainer.text.practice import move_label


def title() -> str:
    return _("Open actions")


def summary() -> str:
    return _("Say what you may do on your turn, and for how much.")


def level_summary(level: int) -> str:
    return (_("Small bets"), _("Bring-ins, big bets, caps"), _("Traps only, and heads-up"))[
        level - 1
    ]


def trap_title(trap: str) -> str:
    return {
        "bring-in": _("Bring-in and completion"),
        "big-bet": _("Big-bet streets"),
        "open-pair": _("An open pair"),
        "cap": _("The cap"),
        "heads-up": _("The cap heads-up"),
    }[trap]


def misconception_title(misconception: str) -> str:
    return {
        "bring-in-optional": _("Folding or checking the bring-in"),
        "bring-in-raised": _("Raising on top of the bring-in"),
        "bring-in-price": _("Calling the bring-in with a full bet"),
        "late-bring-in": _("A bring-in after third street"),
        "check-facing-bet": _("Checking against a bet"),
        "wrong-limit": _("Mixing up the small and the big bet"),
        "pair-doubles": _("Doubling the bet for an open pair"),
        "cap-missed": _("Raising past the cap"),
        "capped-early": _("Capping the betting too soon"),
        "heads-up-cap": _("Misjudging the cap heads-up"),
        "no-check-raise": _("Ruling out a check-raise"),
        "action-missed": _("Overlooking an open action"),
    }[misconception]


def prompt() -> str:
    return _("Which of these may you do?")


def label(hand: Hand, move: Move, amount: int) -> str:
    return move_label(move, amount_label(amount, hand.stakes.decimals))


def headline(hand: Hand, allowed: Options) -> str:
    stay, wager = allowed.stay, allowed.wager
    if not isinstance(wager, Choice):
        return priced(_("You may only fold or call {call}."), hand.stakes, call=stay.paid)
    text = {
        Move.OPEN: _("You must bring it in for {call} or complete to {wager}."),
        Move.COMPLETE: _("You may fold, call {call} or complete to {wager}."),
        Move.BET: _("You may check or bet {wager}."),
        Move.RAISE: _("You may fold, call {call} or raise to {wager}."),
    }[wager.move]
    return priced(text, hand.stakes, call=stay.paid, wager=wager.total)


def rule(hand: Hand, open_pair: bool, near_cap: bool) -> str:
    assert hand.round
    if near_cap:
        return _cap(hand)
    if hand.round.bring_in_due:
        text = _("The highest door card must open the betting, for the bring-in or a small bet.")
    elif hand.street is Street.THIRD and not hand.round.wagers:
        text = _("The bring-in is not a full bet. Completing it to {bet} is the first one.")
    elif hand.street <= Street.FOURTH:
        text = _("On third and fourth street, each bet and raise is one small bet, {bet}.")
    else:
        text = _("From fifth street on, each bet and raise is one big bet, {bet}.")
    pair = " " + _("An open pair changes nothing.") if open_pair else ""
    return priced(text, hand.stakes, bet=hand.stakes.bet(hand.street)) + pair


def _cap(hand: Hand) -> str:
    assert hand.round
    if hand.round.cap is None:
        return _("In a cardroom, a round that starts with two players has no cap.")
    text = _("Bets and raises so far: {count}. The cap in this house is {cap}.")
    return text.format(count=hand.round.wagers, cap=hand.round.cap)


def says(hand: Hand, allowed: Options) -> str:
    if not isinstance(allowed.wager, Choice):
        text = _("The betting is capped. {amount} to call.")
    else:
        text = {
            Move.BRING_IN: _("You are high. {amount} to bring it in."),
            Move.CHECK: _("Check or bet."),
            Move.CALL: _("{amount} to call."),
        }[allowed.stay.move]
    return priced(text, hand.stakes, amount=allowed.stay.paid)


def mistake(slip: str, hand: Hand, move: Move, amount: int, picked: bool) -> tuple[str, str]:
    assert hand.round
    choice = label(hand, move, amount)
    heading = (
        why_not_choice(choice) if picked else _("What about “{choice}”?").format(choice=choice)
    )
    text = {
        "bring-in-optional": _("The bring-in is forced: you must put in at least {bring_in}."),
        "bring-in-raised": _(
            "The bring-in of {bring_in} is part of the first bet, so it is completed to {bet}. "
            "Nothing is added on top."
        ),
        "bring-in-price": _("Nobody has completed, so a call costs only the bring-in, {bring_in}."),
        "late-bring-in": _("Only third street has a bring-in. Later, the least bet is {bet}."),
        "check-facing-bet": _("There is a bet of {level}. To stay in, you must match it."),
        "wrong-limit": _(
            "The limit is fixed: {small} on third and fourth street, {big} from fifth. Here it "
            "is {bet}."
        ),
        "pair-doubles": _(
            "At Stud, an open pair on fourth street allows the big bet. In Razz it stays {bet}."
        ),
        "cap-missed": _("The wager to {level} reached the cap, so nobody may raise again."),
        "capped-early": _("The wager to {level} has not reached the cap. One more raise is open."),
        "heads-up-cap": _heads_up(hand),
        "no-check-raise": _("You checked, but a check-raise is allowed."),
        "action-missed": _missed(move),
    }[slip]
    stakes = hand.stakes
    sizes = {"small": stakes.small_bet, "big": stakes.big_bet, "bet": stakes.bet(hand.street)}
    return heading, text.format(
        **labelled(stakes, bring_in=stakes.bring_in, level=hand.round.level, **sizes)
    )


def _heads_up(hand: Hand) -> str:
    assert hand.round
    if hand.round.cap is None:
        return _("Only two of you began this street, so you may raise until one is all-in.")
    if hand.house.cap_heads_up:
        return _("A cardroom lifts the cap heads-up. In this house it holds.")
    return _("Two of you are left, but more began this street, so the cap holds.")


def _missed(move: Move) -> str:
    return {
        Move.FOLD: _("You face a bet of {level}, and may always give up."),
        Move.CHECK: _("Nobody has bet on this street, so you may stay in for nothing."),
        Move.CALL: _("You may always stay in by matching the bet of {level}."),
        Move.BRING_IN: _("The bring-in, {bring_in}, is the least that you can open for."),
        Move.COMPLETE: _("Nobody has made a full bet yet, so you may make it {bet}."),
        Move.BET: _("Nobody has bet on this street, so you may bet {bet}."),
        Move.RAISE: _("The betting is not capped, so you may add {bet} to the bet of {level}."),
    }[move]
