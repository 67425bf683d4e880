"""Who shows first?"""

from collections.abc import Sequence

from razz_trainer.drills.core.ask import Ask, Form
from razz_trainer.drills.core.explanation import Explanation, Mistake
from razz_trainer.drills.core.question import Question
from razz_trainer.drills.core.skill import Draft, DraftedSkill, Group, draft_of
from razz_trainer.drills.core.traps import Slip, Trap, present
from razz_trainer.drills.core.words import (
    has_folded,
    ordinal,
    stakes_and_house,
    why_not_seat,
)
from razz_trainer.rules.cards import known
from razz_trainer.rules.events import Acted, Note, ShowOrder, ShowsFirst
from razz_trainer.rules.hand import Hand, Phase
from razz_trainer.rules.house import House
from razz_trainer.rules.lows import best_low, lowest
from razz_trainer.rules.play.showdown import rule_show_order
from razz_trainer.rules.stakes import Street
from razz_trainer.scene.action_log import action_log
from razz_trainer.scene.staged import staged_scene
from razz_trainer.staging.pack import Pack
from razz_trainer.staging.policies import steered
from razz_trainer.staging.search import FailedDraft
from razz_trainer.staging.stage import Stage
from razz_trainer.staging.tables import amounts_between, some_stakes, steered_table
from razz_trainer.text.language import N_, _


class ShowTrap(Trap):
    RAISED = "raised", N_("A raise on seventh street"), 2
    CHECKED = "checked", N_("No bet on seventh street"), 2
    SHORT_ALL_IN = "short-all-in", N_("A short all-in raise"), 3
    SIDE_POT = "side-pot", N_("With a side pot"), 3


class ShowSlip(Slip):
    FOLDED_SEAT = "folded-seat", N_("Counting a seat that has folded"), ShowTrap.CHECKED
    SIDE_POT_MISSED = (
        "side-pot-missed",
        N_("Showing the main pot before the side pot"),
        ShowTrap.SIDE_POT,
    )
    SHORT_IGNORED = (
        "short-ignored",
        N_("Not counting a short all-in as a raise"),
        ShowTrap.SHORT_ALL_IN,
    )
    FIRST_BETTOR = "first-bettor", N_("Asking the bettor and not the last raiser"), ShowTrap.RAISED
    EARLIER_STREET = "earlier-street", N_("Going by an earlier street's bet"), ShowTrap.CHECKED
    BEST_BOARD = "best-board", N_("Asking the best board to show first"), ShowTrap.CHECKED
    LOWEST_SEAT = "lowest-seat", N_("Always starting from the lowest seat")
    CALLER_SHOWS = "caller-shows", N_("Asking a caller to show first")
    WRONG_START = "wrong-start", N_("Starting from the wrong seat when all check"), ShowTrap.CHECKED


class ShowOrderDrill(DraftedSkill):
    key = "show-order"
    name = N_("Who shows first")
    about = N_("Say who shows first at the showdown.")
    levels = N_("A bet and calls"), N_("Raises and checks"), N_("Traps only, with all-ins")
    group = Group.DEALING
    lesson = "showdown"
    emblem = "8h6c4d ??????"
    named_traps = ShowTrap
    slips = ShowSlip

    def draft(self, level: int, trap: str, house: House, pack: Pack) -> Draft:
        rng = pack.rng
        stakes = some_stakes(rng)
        stage = steered_table(rng, house, stakes, rng.randint(4, 6))
        staying = stage.draw_staying(
            rng.randint(2 + (trap in (ShowTrap.SIDE_POT, ShowTrap.SHORT_ALL_IN)), 4), 5
        )
        if trap == ShowTrap.SIDE_POT:
            left = rng.choice(amounts_between(stakes, stakes.bring_in, stakes.big_bet))
            stage.shorten(rng.choice((staying[0], rng.choice(staying))), left)
        stage.reach(Street.SEVENTH, steered(eager=0.5))
        if trap == ShowTrap.SHORT_ALL_IN:
            _raise_by_a_little(stage)
        quiet = trap in (ShowTrap.CHECKED, ShowTrap.SHORT_ALL_IN) or (
            trap == ShowTrap.SIDE_POT and rng.random() < 0.75
        )
        most = rng.randint(2, 3) if trap == ShowTrap.RAISED else 1
        stage.bet_round(steered(eager=0 if quiet else 0.55, most=most))
        hand = stage.hand
        tied = house.best_board_shows_first and len(_best_boards(hand)) > 1
        if hand.phase is not Phase.SHOWDOWN or tied:
            raise FailedDraft
        return draft_of(hand, _traps(hand), hand.show_order[0])

    def ask(self, question: Question) -> Ask:
        hand = question.hand
        since = Street.SEVENTH if _wagers(hand, Street.SEVENTH) else Street.SIXTH
        return Ask(
            _("The betting is over. Who shows first?"),
            Form.SEAT,
            staged_scene(hand),
            stakes_and_house(hand),
            action_log(hand, since=since),
        )

    def explain(self, question: Question, picked: Sequence[int]) -> Explanation:
        hand = question.hand
        order = rule_show_order(hand)
        first = order.seats[0] + 1
        return Explanation(
            _("Seat {number} shows first.").format(number=first),
            _rule(order, hand.house, side_pots=len(hand.pots) > 1),
            _("Shows first"),
            labels={seat: ordinal(number) for number, seat in enumerate(order.seats)},
            mistake=None if self.is_right(question, picked) else _mistake(hand, picked[0]),
            says=_("Seat {number}, please show your hand.").format(number=first),
        )


def _raise_by_a_little(stage: Stage) -> None:
    """A bet, and an all-in just over it. Now and then a later seat completes that."""
    rng, stakes = stage.rng, stage.hand.stakes
    for _turn in range(rng.randrange(1, len(stage.hand.live))):
        stage.act(steered(eager=1))
    stage.shove(stakes.big_bet + rng.choice(amounts_between(stakes, 0, stakes.big_bet // 2)))
    stage.act(steered(eager=0.4, most=2))


def _wagers(hand: Hand, street: Street) -> list[Acted]:
    return [acted for acted in hand.actions_on(street) if acted.move.is_wager]


def _best_boards(hand: Hand) -> tuple[int, ...]:
    return lowest({seat: best_low(known(hand.seats[seat].board)) for seat in hand.live})


def _traps(hand: Hand) -> set[str]:
    wagers = _wagers(hand, Street.SEVENTH)
    short = any(Note.UNDER_HALF in acted.notes for acted in wagers)
    found = {
        ShowTrap.RAISED: len(wagers) > 1 and not short,
        ShowTrap.CHECKED: not wagers,
        ShowTrap.SHORT_ALL_IN: short,
        ShowTrap.SIDE_POT: len(hand.pots) > 1,
    }
    return present(found)


def _rule(order: ShowOrder, house: House, side_pots: bool) -> str:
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


def _slip(hand: Hand, seat: int) -> ShowSlip:
    wagers = _wagers(hand, Street.SEVENTH)
    if seat not in hand.live:
        return ShowSlip.FOLDED_SEAT
    if any(acted.seat == seat for acted in wagers):
        return (
            ShowSlip.SHORT_IGNORED if Note.UNDER_HALF in wagers[-1].notes else ShowSlip.FIRST_BETTOR
        )
    if seat not in hand.pots[-1].eligible:
        return ShowSlip.SIDE_POT_MISSED
    if not wagers and any(acted.seat == seat for acted in _wagers(hand, Street.SIXTH)):
        return ShowSlip.EARLIER_STREET
    if seat in _best_boards(hand):
        return ShowSlip.BEST_BOARD
    if seat == hand.live[0]:
        return ShowSlip.LOWEST_SEAT
    return ShowSlip.CALLER_SHOWS if wagers else ShowSlip.WRONG_START


def _mistake(hand: Hand, seat: int) -> Mistake:
    slip, bet = _slip(hand, seat), bool(_wagers(hand, Street.SEVENTH))
    text = {
        ShowSlip.FOLDED_SEAT: has_folded(seat),
        ShowSlip.SIDE_POT_MISSED: _(
            "It is all-in, and plays only for the main pot. The side pot is settled first."
        ),
        ShowSlip.SHORT_IGNORED: _(
            "The all-in of seat {first} was too small to reopen the betting. But for the "
            "showdown, a raise of any size counts."
        ),
        ShowSlip.FIRST_BETTOR: _("It did wager on this street, but seat {first} raised after it."),
        ShowSlip.EARLIER_STREET: _("It bet sixth street, but only a bet on seventh street counts."),
        ShowSlip.BEST_BOARD: _("The best board acts first. But seat {first} made the last wager.")
        if bet
        else _("The best board acts first. It shows first only in a tournament."),
        ShowSlip.LOWEST_SEAT: _("It is the lowest seat. But seat {first} made the last wager.")
        if bet
        else _("The lowest seat would show first in a cash game, but this is a tournament."),
        ShowSlip.CALLER_SHOWS: _("It only called. It has paid to see the hand of seat {first}."),
        ShowSlip.WRONG_START: _("It checked like the others, and seat {first} comes before it."),
    }[slip]
    return Mistake(slip, why_not_seat(seat), text.format(first=hand.show_order[0] + 1))
