"""Does this all-in reopen the betting?"""

from collections.abc import Sequence
from typing import NamedTuple

from razz_trainer.drills.core.ask import Ask, Form, Option
from razz_trainer.drills.core.explanation import Explanation, Mistake, Sums
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import Draft, DraftedSkill, Group, draft_of
from razz_trainer.drills.core.traps import PLAIN, Slip, Trap, holds, present
from razz_trainer.drills.core.words import labelled, why_not_choice
from razz_trainer.rules.events import Move, Note
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import House
from razz_trainer.rules.play.betting import Choice, options
from razz_trainer.rules.stakes import Stakes, Street
from razz_trainer.scene.action_log import action_log
from razz_trainer.scene.staged import staged_scene
from razz_trainer.staging.pack import Pack
from razz_trainer.staging.policies import steered
from razz_trainer.staging.search import FailedDraft, one_of
from razz_trainer.staging.tables import amounts_between, some_stakes, steered_table
from razz_trainer.text.amounts import stakes_label
from razz_trainer.text.language import N_, _


class ReopenTrap(Trap):
    EXACTLY_HALF = "exactly-half", N_("Exactly half a bet"), 2
    YET_TO_ACT = "yet-to-act", N_("A seat yet to act"), 2
    ONLY_CHECKED = "only-checked", N_("A seat that only checked"), 2
    BIG_BET = "big-bet", N_("Half of a big bet"), 3


class ReopenSlip(Slip):
    ANY_ALL_IN_REOPENS = "any-all-in-reopens", N_("Reopening after any all-in")
    CHECK_IS_NO_ACTION = (
        "check-is-no-action",
        N_("Not counting a check as an action"),
        ReopenTrap.ONLY_CHECKED,
    )
    WRONG_LIMIT = "wrong-limit", N_("Measuring by the small bet"), ReopenTrap.BIG_BET
    CLOSED_TO_ALL = (
        "closed-to-all",
        N_("Closing the betting to a seat yet to act"),
        ReopenTrap.YET_TO_ACT,
    )
    SHORT_RAISED = "short-raised", N_("Raising on top of a short all-in"), ReopenTrap.YET_TO_ACT
    HALF_IS_SHORT = "half-is-short", N_("Asking for more than half a bet"), ReopenTrap.EXACTLY_HALF
    WHOLE_BET_NEEDED = "whole-bet-needed", N_("Asking for a whole bet to reopen")
    FULL_COMPLETED = "full-completed", N_("Completing an all-in that counts in full")


_CLOSED, _COMPLETE, _RAISE = range(3)  # the answers' places


class AllIn(NamedTuple):
    """A short all-in, and the amounts that the ruling on it turns on."""

    stakes: Stakes
    bet: int  # the street's limit
    full: int  # the last full wager before it
    total: int
    asked: int  # the seat to act

    @property
    def extra(self) -> int:
        return self.total - self.full

    @property
    def completed(self) -> int:
        return self.full + self.bet

    @property
    def raised(self) -> int:
        return self.total + self.bet

    def fill(self, text: str) -> str:
        amounts = {"bet": self.bet, "half": self.bet // 2, "full": self.full, "total": self.total}
        amounts |= {"extra": self.extra, "completed": self.completed, "raised": self.raised}
        return text.format(number=self.asked + 1, **labelled(self.stakes, **amounts))


class ReopeningDrill(DraftedSkill):
    key = "reopening"
    name = N_("Reopened or not")
    about = N_("Rule whether a short all-in lets a player raise.")
    levels = N_("Under or over half"), N_("Who has acted"), N_("Traps only, close calls")
    group = Group.BETTING
    lesson = "all-ins"
    emblem = "$7 $1 ????7c"
    named_traps = ReopenTrap
    slips = ReopenSlip

    def draft(self, level: int, trap: str, house: House, pack: Pack) -> Draft:
        rng = pack.rng
        stakes = some_stakes(rng, cents=level == 3 and rng.random() < 0.25)
        stage = steered_table(rng, house, stakes, rng.randint(3, 6))
        # On third street, the rulebooks do not say what the half is measured from.
        street = Street(rng.randint(5 if trap == ReopenTrap.BIG_BET else 4, Street.SEVENTH))
        live = len(stage.draw_staying(rng.randint(3, min(4, len(stage.hand.seats))), street - 1))
        stage.reach(street, steered())
        bet = stakes.bet(street)
        under, over = amounts_between(stakes, 0, bet // 2), amounts_between(stakes, bet // 2, bet)
        extras: dict[str, list[int]] = {
            ReopenTrap.EXACTLY_HALF: [bet // 2],
            ReopenTrap.BIG_BET: under,
        }
        extra = rng.choice(extras.get(trap) or rng.choice((under, under, over)))
        eager = {ReopenTrap.ONLY_CHECKED: 0, PLAIN: 0.9}.get(trap, 0.5)
        before = (
            rng.randrange(live - 1) if trap == ReopenTrap.YET_TO_ACT else rng.randrange(1, live)
        )
        for _turn in range(before):
            stage.act(steered(eager, most=2))
        if not stage.hand.round:
            raise FailedDraft
        stage.shove(stage.hand.round.level + extra)
        turns = stage.bet_round(steered(eager=0))
        hand = one_of([h for h in turns if _is_clear(h) and holds(trap, _traps(h))], rng)
        wager, all_in = options(hand).wager, _all_in(hand)
        answer = _CLOSED
        if isinstance(wager, Choice):
            answer = {all_in.completed: _COMPLETE, all_in.raised: _RAISE}[wager.total]
        sizes = [0, all_in.completed, all_in.raised]
        return draft_of(hand, _traps(hand), answer, seat=hand.to_act, options=sizes)

    def ask(self, question: Question) -> Ask:
        hand = question.hand
        return Ask(
            _all_in(hand).fill(_("After the all-in, is the betting open to seat {number}?")),
            Form.CHOICE,
            staged_scene(hand),
            stakes_label(hand.stakes),
            action_log(hand, since=hand.street),
            tuple(map(Option, _choices(_all_in(hand)))),
        )

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        all_in, [right], [chosen] = _all_in(question.hand), question.answer, picked
        headline, rule, says = map(all_in.fill, _ruling(right))
        mistake = None if chosen == right else _mistake(question, all_in, chosen)
        return Explanation(headline, rule, mistake=mistake, sums=_sums(all_in), says=says)


def _all_in(hand: Hand) -> AllIn:
    *_, full, total = (0, *(a.total for a in hand.actions_on(hand.street) if a.move.is_wager))
    return AllIn(hand.stakes, hand.stakes.bet(hand.street), full, total, options(hand).seat)


def _is_clear(hand: Hand) -> bool:
    """The seat has matched the last full wager, or has not yet had a turn."""
    all_in = _all_in(hand)
    own = [acted for acted in hand.actions_on(hand.street) if acted.seat == all_in.asked]
    return not own or own[-1].total == all_in.full


def _traps(hand: Hand) -> set[str]:
    all_in, actions = _all_in(hand), hand.actions_on(hand.street)
    own = [acted.move for acted in actions if acted.seat == all_in.asked]
    short = any(Note.UNDER_HALF in acted.notes for acted in actions)
    found = {
        ReopenTrap.EXACTLY_HALF: 2 * all_in.extra == all_in.bet,
        ReopenTrap.YET_TO_ACT: not own,
        ReopenTrap.ONLY_CHECKED: own == [Move.CHECK],
        ReopenTrap.BIG_BET: short and 2 * all_in.extra >= hand.stakes.small_bet,
    }
    return present(found)


def _choices(all_in: AllIn) -> list[str]:
    texts = _("No: call or fold"), _("Yes: complete to {completed}"), _("Yes: raise to {raised}")
    return list(map(all_in.fill, texts))


def _sums(all_in: AllIn) -> Sums:
    rows = [(_("Half a bet of {bet}"), "{half}")]
    if all_in.full:
        rows.append((_("The all-in: {total} − {full}"), "{extra}"))
    else:
        rows.append((_("The all-in"), "{extra}"))
    return tuple((all_in.fill(name), all_in.fill(figure)) for name, figure in rows)


def _ruling(right: int) -> tuple[str, str, str]:
    """The headline, the rule and the dealer's words."""
    if right == _CLOSED:
        return (
            _("Seat {number} may only call or fold."),
            _(
                "An all-in of under half a bet does not reopen the betting for a seat that has "
                "acted."
            ),
            _("All-in for {total}. Call or fold only."),
        )
    if right == _COMPLETE:
        return (
            _("Seat {number} may complete to {completed}."),
            _("An all-in of under half a bet is no full wager. A seat yet to act may complete it."),
            _("All-in for {total}. You may complete to {completed}."),
        )
    return (
        _("Seat {number} may raise to {raised}."),
        _("An all-in of half a bet or more counts as a full wager. A raise adds {bet} to it."),
        _("All-in for {total}. The betting is open."),
    )


def _slip(traps: Sequence[str], right: int, picked: int) -> ReopenSlip:
    if picked == _CLOSED and ReopenTrap.YET_TO_ACT in traps:
        return ReopenSlip.CLOSED_TO_ALL
    if right == _RAISE:
        if ReopenTrap.EXACTLY_HALF in traps:
            return ReopenSlip.HALF_IS_SHORT
        return ReopenSlip.WHOLE_BET_NEEDED if picked == _CLOSED else ReopenSlip.FULL_COMPLETED
    if picked == _RAISE and ReopenTrap.BIG_BET in traps:
        return ReopenSlip.WRONG_LIMIT
    if right == _COMPLETE:
        return ReopenSlip.SHORT_RAISED
    return (
        ReopenSlip.CHECK_IS_NO_ACTION
        if ReopenTrap.ONLY_CHECKED in traps
        else ReopenSlip.ANY_ALL_IN_REOPENS
    )


def _mistake(question: Question, all_in: AllIn, picked: int) -> Mistake:
    slip = _slip(question.traps, question.answer[0], picked)
    text = {
        ReopenSlip.ANY_ALL_IN_REOPENS: _(
            "Seat {number} has already put in {full}, and {extra} more is too little to give it "
            "another raise."
        ),
        ReopenSlip.CHECK_IS_NO_ACTION: _(
            "A check is an action too. Seat {number} could check-raise only a bet of {half} or "
            "more."
        ),
        ReopenSlip.WRONG_LIMIT: _(
            "{extra} would be enough at the small bet. But this street's bet is {bet}, so it "
            "takes {half}."
        ),
        ReopenSlip.CLOSED_TO_ALL: _(
            "Seat {number} has not had a turn on this street, and no all-in takes that away."
        ),
        ReopenSlip.SHORT_RAISED: _(
            "Nothing is added on top of an all-in so short. The next full wager is {completed}."
        ),
        ReopenSlip.HALF_IS_SHORT: _(
            "The all-in adds {extra}, exactly half a bet, and that is enough."
        ),
        ReopenSlip.WHOLE_BET_NEEDED: _(
            "At no-limit it takes a whole raise to reopen. At a fixed limit {half} is enough."
        ),
        ReopenSlip.FULL_COMPLETED: _(
            "Only an all-in of under half a bet is completed. This one stands as a wager of "
            "{total}."
        ),
    }[slip]
    return Mistake(slip, why_not_choice(_choices(all_in)[picked]), all_in.fill(text))
