"""How much is it to call?"""

from collections.abc import Collection, Sequence

from razz_trainer.drills.core.ask import Ask, Form
from razz_trainer.drills.core.explanation import Explanation, Mistake, Sums
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import Draft, DraftedSkill, Group, draft_of
from razz_trainer.drills.core.traps import Slip, Trap, holds, present, slip_behind
from razz_trainer.drills.core.words import labelled, off_by, why_not_amount
from razz_trainer.rules.events import Acted, Move
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import House
from razz_trainer.rules.play.betting import options
from razz_trainer.rules.stakes import Street
from razz_trainer.scene.action_log import action_log
from razz_trainer.scene.staged import staged_scene
from razz_trainer.staging.pack import Pack
from razz_trainer.staging.policies import steered
from razz_trainer.staging.search import one_of
from razz_trainer.staging.tables import amounts_between, some_stakes, steered_table
from razz_trainer.text.amounts import stakes_label
from razz_trainer.text.language import N_, _


class CallTrap(Trap):
    ALREADY_IN = "already-in", N_("Chips already in"), 2
    COMPLETION = "completion", N_("After a completion"), 2
    SHORT_STACK = "short-stack", N_("Too few chips to call"), 2
    ALL_IN = "all-in", N_("Behind an all-in"), 3
    SHORT_BRING_IN = "short-bring-in", N_("A short bring-in"), 3


class CallSlip(Slip):
    STACK_IGNORED = "stack-ignored", N_("Calling more than the stack"), CallTrap.SHORT_STACK
    SHORT_MATCHED = "short-matched", N_("Matching only a short all-in"), CallTrap.ALL_IN
    OWN_BET_FORGOTTEN = (
        "own-bet-forgotten",
        N_("Forgetting the chips already in"),
        CallTrap.ALREADY_IN,
    )
    BRING_IN_ADDED = "bring-in-added", N_("Adding the bring-in to the bet")
    ANTE_COUNTED = "ante-counted", N_("Counting the ante toward a call"), CallTrap.COMPLETION
    ONE_BET = "one-bet", N_("Taking every call for one bet")
    MISCOUNT = "miscount", N_("A slip in the arithmetic")


_ALL_IN_TRAPS = {CallTrap.SHORT_STACK, CallTrap.ALL_IN, CallTrap.SHORT_BRING_IN}


class ToCallDrill(DraftedSkill):
    key = "to-call"
    name = N_("The amount to call")
    about = N_("Work out what it costs to stay in, after raises and all-ins.")
    levels = N_("Nothing in yet"), N_("Chips already in"), N_("Traps only, with all-ins")
    group = Group.BETTING
    lesson = "betting"
    emblem = "$6 ????4d $2"
    named_traps = CallTrap
    slips = CallSlip

    def draft(self, level: int, trap: str, house: House, pack: Pack) -> Draft:
        rng = pack.rng
        stakes = some_stakes(rng, cents=level > 1 and rng.random() < 0.4)
        stage = steered_table(rng, house, stakes, rng.randint(3, 6))
        first = Street.FOURTH if trap in (CallTrap.ALL_IN, CallTrap.SHORT_STACK) else Street.THIRD
        last = (
            Street.THIRD
            if trap in (CallTrap.COMPLETION, CallTrap.SHORT_BRING_IN)
            else Street.SEVENTH
        )
        street = Street(rng.randint(first, last))
        staying = stage.draw_staying(rng.randint(3, min(4, len(stage.hand.seats))), street)
        stage.reach(street, steered())
        if trap == CallTrap.SHORT_BRING_IN:
            opener = options(stage.hand).seat
            stage.shorten(opener, rng.choice(amounts_between(stakes, 0, stakes.bring_in)))
        elif first is Street.FOURTH:
            left = rng.choice(amounts_between(stakes, 0, 2 * stakes.bet(street)))
            stage.shorten(rng.choice(staying), left)
        turns = [
            hand
            for hand in stage.bet_round(steered(eager=0.55, most=3))
            if options(hand).stay.move is Move.CALL and holds(trap, _traps(hand))
        ]
        hand = one_of(turns, rng)
        return draft_of(hand, _traps(hand), options(hand).stay.paid, you=hand.to_act)

    def ask(self, question: Question) -> Ask:
        hand = question.hand
        return Ask(
            _("How much must you add to call?"),
            Form.AMOUNT,
            staged_scene(hand, question.seat),
            stakes_label(hand.stakes),
            action_log(hand, question.seat, hand.street),
            decimals=hand.stakes.decimals,
        )

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        hand, short = question.hand, CallTrap.SHORT_STACK in question.traps
        all_in, labels = options(hand).stay.all_in, _labels(hand)
        headline = _("You call all-in for {amount}.") if all_in else _("You add {amount} to call.")
        says = _("All-in for {amount}.") if short else _("{amount} to call.")
        return Explanation(
            headline.format(**labels),
            _rule(hand, question.traps),
            mistake=None if self.is_right(question, picked) else _mistake(hand, picked[0]),
            sums=_sums(hand, short),
            says=says.format(**labels),
            lesson="all-ins" if _ALL_IN_TRAPS & set(question.traps) else "",
        )


def _own_bet(hand: Hand) -> int:
    return hand.seats[options(hand).seat].bet


def _last_all_in(hand: Hand) -> Acted | None:
    """The last all-in since the last full wager, if there is one."""
    for acted in reversed(hand.actions_on(hand.street)):
        if acted.all_in:
            return acted
        if acted.move.is_wager:
            break
    return None


def _traps(hand: Hand) -> set[str]:
    assert hand.round
    call, all_in = options(hand).stay, _last_all_in(hand)
    own = _own_bet(hand)
    completed = hand.street is Street.THIRD and own == hand.stakes.bring_in
    found = {
        CallTrap.ALREADY_IN: own and not completed,
        CallTrap.COMPLETION: completed,
        CallTrap.SHORT_STACK: call.total < hand.round.level,
        CallTrap.ALL_IN: all_in and all_in.move is not Move.BRING_IN,
        CallTrap.SHORT_BRING_IN: max(seat.bet for seat in hand.seats) < hand.round.level,
    }
    return present(found)


def _labels(hand: Hand) -> dict[str, str]:
    assert hand.round
    stakes, level, own, paid = (
        hand.stakes,
        hand.round.level,
        _own_bet(hand),
        options(hand).stay.paid,
    )
    return labelled(stakes, ante=stakes.ante, level=level, own=own, amount=paid, owed=level - own)


def _rule(hand: Hand, traps: Collection[str]) -> str:
    if CallTrap.SHORT_STACK in traps:
        return _("A player who cannot cover the bet may call with all that they have.")
    if CallTrap.SHORT_BRING_IN in traps:
        return _("After an all-in for less than the bring-in, a call still costs all of it.")
    if _own_bet(hand):
        return _("A call matches the highest bet, less what you have put in on this street.")
    return _("A call matches the highest bet on this street.")


def _sums(hand: Hand, short: bool) -> Sums:
    labels, own = _labels(hand), _own_bet(hand)
    rows = [(_("The bet to match"), labels["level"])]
    if own:
        rows.append((_("You have in"), f"−{labels['own']}"))
    if short:
        rows += (_("A full call"), labels["owed"]), (_("All that you have"), labels["amount"])
        return tuple(rows)
    return (*rows, (_("To call"), labels["amount"])) if own else ()


def _figures(hand: Hand) -> dict[CallSlip, int]:
    assert hand.round
    stakes, all_in, own = hand.stakes, _last_all_in(hand), _own_bet(hand)
    owed, third = hand.round.level - own, hand.street is Street.THIRD
    return {
        CallSlip.STACK_IGNORED: owed,
        CallSlip.SHORT_MATCHED: all_in.total - own if all_in else 0,
        CallSlip.OWN_BET_FORGOTTEN: hand.round.level if own else 0,
        CallSlip.BRING_IN_ADDED: owed + stakes.bring_in if third and hand.round.wagers else 0,
        CallSlip.ANTE_COUNTED: owed - stakes.ante if third else 0,
        CallSlip.ONE_BET: stakes.bet(hand.street),
    }


def _mistake(hand: Hand, typed: int) -> Mistake:
    slip = slip_behind(typed, _figures(hand)) or CallSlip.MISCOUNT
    text = {
        CallSlip.STACK_IGNORED: _("A full call would be {owed}, but you have only {amount} left."),
        CallSlip.SHORT_MATCHED: _(
            "That would match only the all-in. A short all-in does not lower the bet of {level}."
        ),
        CallSlip.OWN_BET_FORGOTTEN: _("That is the whole bet. You already have {own} of it in."),
        CallSlip.BRING_IN_ADDED: _(
            "The bring-in is part of the bet of {level}, and not on top of it."
        ),
        CallSlip.ANTE_COUNTED: _(
            "Your ante of {ante} belongs to the pot. It counts toward no bet."
        ),
        CallSlip.ONE_BET: _("That is one bet at this limit. But the bet to match is {level}."),
        CallSlip.MISCOUNT: " ".join(
            (
                off_by(typed, options(hand).stay.paid, hand.stakes),
                _("The bet to match is {level}, and you have {own} in."),
            )
        ),
    }[slip]
    return Mistake(slip, why_not_amount(typed, hand.stakes), text.format(**_labels(hand)))
