"""Which actions are open, and for how much?"""

from collections.abc import Sequence

from razz_trainer.drills.core.ask import Ask, Form, Option
from razz_trainer.drills.core.explanation import Comparison, Explanation, Mistake, together
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import Draft, DraftedSkill, Group, draft_of
from razz_trainer.drills.core.traps import Slip, Trap, holds, present
from razz_trainer.drills.core.words import (
    priced,
    stakes_and_house,
    what_about_choice,
    why_not_choice,
)
from razz_trainer.rules.cards import Card, known
from razz_trainer.rules.events import Move
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import House
from razz_trainer.rules.lows import Kind, best_low
from razz_trainer.rules.play.betting import Choice, Options, options
from razz_trainer.rules.stakes import Street
from razz_trainer.scene.action_log import action_log
from razz_trainer.scene.staged import staged_scene
from razz_trainer.staging.pack import Pack
from razz_trainer.staging.policies import steered
from razz_trainer.staging.search import one_of
from razz_trainer.staging.stage import Stage
from razz_trainer.staging.tables import some_stakes, steered_table
from razz_trainer.text.amounts import amount_label, chips_named
from razz_trainer.text.language import N_, _
from razz_trainer.text.moves import move_label


class ActionTrap(Trap):
    BRING_IN = "bring-in", N_("Bring-in and completion"), 2
    BIG_BET = "big-bet", N_("Big-bet streets"), 2
    OPEN_PAIR = "open-pair", N_("An open pair"), 2
    CAP = "cap", N_("The cap"), 2
    HEADS_UP = "heads-up", N_("The cap heads-up"), 3


class ActionSlip(Slip):
    BRING_IN_OPTIONAL = (
        "bring-in-optional",
        N_("Folding or checking the bring-in"),
        ActionTrap.BRING_IN,
    )
    BRING_IN_RAISED = "bring-in-raised", N_("Raising on top of the bring-in"), ActionTrap.BRING_IN
    BRING_IN_PRICE = (
        "bring-in-price",
        N_("Calling the bring-in with a full bet"),
        ActionTrap.BRING_IN,
    )
    LATE_BRING_IN = "late-bring-in", N_("A bring-in after third street")
    CHECK_FACING_BET = "check-facing-bet", N_("Checking against a bet")
    WRONG_LIMIT = "wrong-limit", N_("Mixing up the small and the big bet"), ActionTrap.BIG_BET
    PAIR_DOUBLES = "pair-doubles", N_("Doubling the bet for an open pair"), ActionTrap.OPEN_PAIR
    CAP_MISSED = "cap-missed", N_("Raising past the cap"), ActionTrap.CAP
    CAPPED_EARLY = "capped-early", N_("Capping the betting too soon"), ActionTrap.CAP
    HEADS_UP_CAP = "heads-up-cap", N_("Misjudging the cap heads-up"), ActionTrap.HEADS_UP
    NO_CHECK_RAISE = "no-check-raise", N_("Ruling out a check-raise")
    ACTION_MISSED = "action-missed", N_("Overlooking an open action")


Action = tuple[Move, int]
_MANY_WAGERS = 3
_LONGEST_LOG = 10


class OpenActionsDrill(DraftedSkill):
    key = "open-actions"
    name = N_("Open actions")
    about = N_("Say what you may do on your turn, and for how much.")
    levels = N_("Small bets"), N_("Bring-ins, big bets, caps"), N_("Traps only, and heads-up")
    group = Group.BETTING
    lesson = "betting"
    emblem = "$1 $3 $6"
    named_traps = ActionTrap
    slips = ActionSlip

    def draft(self, level: int, trap: str, house: House, pack: Pack) -> Draft:
        rng = pack.rng
        stage = steered_table(rng, house, some_stakes(rng), rng.randint(3, 6))
        capped = trap in (ActionTrap.CAP, ActionTrap.HEADS_UP)
        turns = _raising_war(stage, trap) if capped else _quiet_street(stage, trap)
        hand = one_of([each for each in turns if holds(trap, _traps(each))], rng)
        offered, legal = _offered(hand), _legal(hand)
        return draft_of(
            hand,
            _traps(hand),
            *(place for place, action in enumerate(offered) if action in legal),
            you=hand.to_act,
            options=[[move.name.lower(), amount] for move, amount in offered],
        )

    def ask(self, question: Question) -> Ask:
        hand = question.hand
        return Ask(
            _("Which of these may you do?"),
            Form.CHOICES,
            staged_scene(hand, question.seat),
            stakes_and_house(hand),
            action_log(hand, question.seat, hand.street),
            tuple(Option(_label(hand, *action)) for action in _stored(question)),
        )

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        hand, offered = question.hand, _stored(question)
        barred = [offered[place] for place in picked if place not in question.answer]
        missed = [offered[place] for place in question.answer if place not in picked]
        # The wagers come last among the options, and are where the misconceptions lie.
        faults = [_mistake(hand, *action, picked=True) for action in reversed(barred)]
        faults += [_mistake(hand, *action, picked=False) for action in reversed(missed)]
        return Explanation(
            _headline(hand, options(hand)),
            _cap(hand) if _near_cap(hand) else _rule(hand),
            comparison=Comparison(rings=dict.fromkeys(_open_pair(hand), False) if barred else {}),
            mistake=together(faults),
            says=_says(hand, options(hand)),
        )


def _quiet_street(stage: Stage, trap: str) -> list[Hand]:
    rng = stage.rng
    streets: dict[str, tuple[int, ...]] = {
        ActionTrap.BRING_IN: (3,),
        ActionTrap.OPEN_PAIR: (4,),
        ActionTrap.BIG_BET: (5, 5, 6, 7),
    }
    street = rng.choice(streets.get(trap, (3, 4, 4)))
    stage.draw_staying(rng.randint(2, min(4, len(stage.hand.seats))), max(street - 1, Street.THIRD))
    stage.reach(street, steered())
    return stage.bet_round(steered(eager=0.45, most=2))


def _raising_war(stage: Stage, trap: str) -> list[Hand]:
    rng, cap = stage.rng, stage.hand.house.cap
    assert cap
    street = rng.choice(list(Street)[trap == ActionTrap.HEADS_UP :])
    staying = stage.draw_staying(
        3 if trap == ActionTrap.CAP else rng.choice((2, 2, 3)), max(street - 1, 3)
    )
    if trap == ActionTrap.HEADS_UP and len(staying) == 3:
        stage.leaving[rng.choice(staying)] = street
    stage.reach(street, steered())
    wagers = cap - rng.choice((0, 0, 0, 1) if trap == ActionTrap.HEADS_UP else (0, 0, 1))
    return [
        hand
        for hand in stage.bet_round(steered(eager=0.85, most=wagers))
        if hand.round
        and hand.round.wagers == wagers
        and len(hand.actions_on(hand.street)) <= _LONGEST_LOG
    ]


def _open_pair(hand: Hand) -> list[Card]:
    """The cards of any pair that shows on fourth street, where Stud would double the bet."""
    boards = [known(hand.seats[n].board) for n in hand.live if hand.street is Street.FOURTH]
    return [card for board in boards if best_low(board).kind is Kind.PAIR for card in board]


def _near_cap(hand: Hand) -> bool:
    return hand.round is not None and hand.round.wagers >= _MANY_WAGERS


def _traps(hand: Hand) -> set[str]:
    assert hand.round
    found = {
        ActionTrap.BRING_IN: hand.street is Street.THIRD and not hand.round.wagers,
        ActionTrap.BIG_BET: hand.stakes.bet(hand.street) > hand.stakes.small_bet,
        ActionTrap.OPEN_PAIR: _open_pair(hand),
        ActionTrap.CAP: _near_cap(hand) and len(hand.live) > 2,
        ActionTrap.HEADS_UP: _near_cap(hand) and len(hand.live) == 2,
    }
    return present(found)


def _named(choice: Choice) -> Action:
    move = Move.COMPLETE if choice.move is Move.OPEN else choice.move
    return move, 0 if move in (Move.FOLD, Move.CHECK) else chips_named(choice)


def _legal(hand: Hand) -> list[Action]:
    return list(map(_named, options(hand).choices))


def _offered(hand: Hand) -> list[Action]:
    """Folding to no bet is legal but pointless, so it is not offered."""
    assert hand.round
    stakes, level = hand.stakes, hand.round.level
    small, big = stakes.small_bet, stakes.big_bet
    facing = [(Move.FOLD, 0), (Move.CHECK, 0), _named(options(hand).stay)]
    if hand.round.bring_in_due:
        return [*facing, (Move.COMPLETE, small), (Move.COMPLETE, big)]
    if level > hand.round.full:
        return [*facing, (Move.CALL, small), (Move.COMPLETE, small), (Move.RAISE, level + small)]
    if level:
        return [*facing, (Move.RAISE, level + small), (Move.RAISE, level + big)]
    return [(Move.CHECK, 0), (Move.BRING_IN, stakes.bring_in), (Move.BET, small), (Move.BET, big)]


def _stored(question: Question) -> list[Action]:
    return [(Move[move.upper()], amount) for move, amount in question.facts["options"]]


def _label(hand: Hand, move: Move, amount: int) -> str:
    return move_label(move, amount_label(amount, hand.stakes.decimals))


def _headline(hand: Hand, allowed: Options) -> str:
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


def _rule(hand: Hand) -> str:
    assert hand.round
    if hand.round.bring_in_due:
        text = _("The highest door card must open the betting, for the bring-in or a small bet.")
    elif hand.street is Street.THIRD and not hand.round.wagers:
        text = _("The bring-in is not a full bet. Completing it to {bet} is the first one.")
    elif hand.street <= Street.FOURTH:
        text = _("On third and fourth street, each bet and raise is one small bet, {bet}.")
    else:
        text = _("From fifth street on, each bet and raise is one big bet, {bet}.")
    pair = " " + _("An open pair changes nothing.") if _open_pair(hand) else ""
    return priced(text, hand.stakes, bet=hand.stakes.bet(hand.street)) + pair


def _cap(hand: Hand) -> str:
    assert hand.round
    if hand.round.cap is None:
        return _("In a cardroom, a round that starts with two players has no cap.")
    text = _("Bets and raises so far: {count}. The cap in this house is {cap}.")
    return text.format(count=hand.round.wagers, cap=hand.round.cap)


def _says(hand: Hand, allowed: Options) -> str:
    if not isinstance(allowed.wager, Choice):
        text = _("The betting is capped. {amount} to call.")
    else:
        text = {
            Move.BRING_IN: _("You are high. {amount} to bring it in."),
            Move.CHECK: _("Check or bet."),
            Move.CALL: _("{amount} to call."),
        }[allowed.stay.move]
    return priced(text, hand.stakes, amount=allowed.stay.paid)


def _why_picked(hand: Hand, move: Move) -> ActionSlip:
    assert hand.round
    if not move.is_wager and hand.round.bring_in_due:
        return ActionSlip.BRING_IN_OPTIONAL
    if not move.is_wager:
        slips = {Move.CHECK: ActionSlip.CHECK_FACING_BET, Move.BRING_IN: ActionSlip.LATE_BRING_IN}
        return slips.get(move, ActionSlip.BRING_IN_PRICE)
    if not isinstance(options(hand).wager, Choice):
        return ActionSlip.HEADS_UP_CAP if len(hand.live) == 2 else ActionSlip.CAP_MISSED
    if hand.round.level > hand.round.full:
        return ActionSlip.BRING_IN_RAISED
    return ActionSlip.PAIR_DOUBLES if _open_pair(hand) else ActionSlip.WRONG_LIMIT


def _why_missed(hand: Hand, move: Move) -> ActionSlip:
    assert hand.round
    if move is not Move.RAISE:
        return ActionSlip.ACTION_MISSED
    if _near_cap(hand):
        return ActionSlip.CAPPED_EARLY if hand.round.cap else ActionSlip.HEADS_UP_CAP
    own = [acted.move for acted in hand.actions_on(hand.street) if acted.seat == hand.to_act]
    return ActionSlip.NO_CHECK_RAISE if own == [Move.CHECK] else ActionSlip.ACTION_MISSED


def _mistake(hand: Hand, move: Move, amount: int, picked: bool) -> Mistake:
    assert hand.round
    choice, stakes = _label(hand, move, amount), hand.stakes
    if picked:
        slip, title = _why_picked(hand, move), why_not_choice(choice)
    else:
        slip, title = _why_missed(hand, move), what_about_choice(choice)
    text = {
        ActionSlip.BRING_IN_OPTIONAL: _(
            "The bring-in is forced: you must put in at least {bring_in}."
        ),
        ActionSlip.BRING_IN_RAISED: _(
            "The bring-in of {bring_in} is part of the first bet, so it is completed to {bet}. "
            "Nothing is added on top."
        ),
        ActionSlip.BRING_IN_PRICE: _(
            "Nobody has completed, so a call costs only the bring-in, {bring_in}."
        ),
        ActionSlip.LATE_BRING_IN: _(
            "Only third street has a bring-in. Later, the least bet is {bet}."
        ),
        ActionSlip.CHECK_FACING_BET: _("There is a bet of {level}. To stay in, you must match it."),
        ActionSlip.WRONG_LIMIT: _(
            "The limit is fixed: {small} on third and fourth street, {big} from fifth. Here it "
            "is {bet}."
        ),
        ActionSlip.PAIR_DOUBLES: _(
            "At Stud, an open pair on fourth street allows the big bet. In Razz it stays {bet}."
        ),
        ActionSlip.CAP_MISSED: _(
            "The wager to {level} reached the cap, so nobody may raise again."
        ),
        ActionSlip.CAPPED_EARLY: _(
            "The wager to {level} has not reached the cap. One more raise is open."
        ),
        ActionSlip.HEADS_UP_CAP: _heads_up(hand),
        ActionSlip.NO_CHECK_RAISE: _("You checked, but a check-raise is allowed."),
        ActionSlip.ACTION_MISSED: _missed(move),
    }[slip]
    sizes = {"small": stakes.small_bet, "big": stakes.big_bet, "bet": stakes.bet(hand.street)}
    reason = priced(text, stakes, bring_in=stakes.bring_in, level=hand.round.level, **sizes)
    return Mistake(slip, title, reason)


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
