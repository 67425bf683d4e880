"""Start a hand, and move it on by one step."""

from collections.abc import Sequence

from razz_trainer.rules.events import Acted, Anted, BettingClosed, Move
from razz_trainer.rules.hand import Hand, Phase, Seat
from razz_trainer.rules.house import CARDROOM, House
from razz_trainer.rules.play import betting, dealing, showdown
from razz_trainer.rules.refusals import IllegalStep, Refusal, Why
from razz_trainer.rules.stakes import (
    FEWEST_SEATS,
    MOST_SEATS,
    SetupError,
    SetupFault,
    Stakes,
    Street,
)
from razz_trainer.rules.steps import Deal, DealCommunity, Fold, Muck, Play, Show, Step


def start(stakes: Stakes, stacks: Sequence[int], house: House = CARDROOM) -> Hand:
    """A hand with its antes in and no card dealt (rule 5)."""
    if not FEWEST_SEATS <= len(stacks) <= MOST_SEATS:
        raise SetupError(SetupFault.SEAT_COUNT)
    if min(stacks) <= 0:
        raise SetupError(SetupFault.EMPTY_STACK)
    antes = tuple(map(min, house.antes or (stakes.ante,) * len(stacks), stacks))
    seats = tuple(Seat(stack - ante, ante) for stack, ante in zip(stacks, antes, strict=True))
    all_in = tuple(number for number, seat in enumerate(seats) if seat.all_in)
    return Hand(stakes, house, tuple(stacks), seats, events=(Anted(antes, all_in),))


def apply(hand: Hand, step: Step) -> Hand:
    """The hand after a step, with what happened added to its `events`. Raises `IllegalStep`."""
    if not isinstance(step, DealCommunity) and not 0 <= step.seat < len(hand.seats):
        raise IllegalStep(Refusal(Why.NO_SUCH_SEAT, step.seat, len(hand.seats)))
    # These two add the step to a copy that they make anyway.
    if isinstance(step, (Deal, DealCommunity)):
        return _deal(hand, step)
    if not isinstance(step, (Show, Muck)):
        return _play(hand, step)
    if isinstance(step, Show):
        hand = _settle_if_decided(showdown.show(hand, step))
    else:
        hand = _settle_if_decided(showdown.muck(hand, step.seat))
        if hand.phase is Phase.DEALING:  # the seat may have been the last one owed a card
            hand = _open_if_dealt(hand)
    return hand.moved_on(steps=(step,))


def _deal(hand: Hand, step: Deal | DealCommunity) -> Hand:
    if hand.phase is not Phase.DEALING:
        raise IllegalStep(_why_no_card(hand))
    if isinstance(step, DealCommunity):
        hand = dealing.deal_community(hand, step.card).moved_on(steps=(step,))
    elif hand.seats[step.seat].live:
        hand = dealing.deal(hand, step)
    else:
        raise IllegalStep(Refusal(Why.OUT_OF_HAND, step.seat))
    return _open_if_dealt(hand)


def _why_no_card(hand: Hand) -> Refusal:
    if hand.phase is Phase.BETTING:
        return Refusal(Why.BETTING_UNFINISHED, hand.to_act)
    return Refusal(Why.HAND_OVER if hand.phase is Phase.OVER else Why.ALL_CARDS_OUT)


def _open_if_dealt(hand: Hand) -> Hand:
    if not dealing.all_dealt(hand):
        return hand
    hand = hand.noting(dealing.street_dealt(hand))
    if hand.betting_closed:
        return _end_street(hand._replace(round=None))
    return betting.open_round(hand)


def _play(hand: Hand, step: Play) -> Hand:
    if isinstance(step, Fold) and _may_fold_all_in(hand, step.seat):
        return _fold_all_in(hand, step)
    if hand.phase is not Phase.BETTING or hand.round is None or not hand.seats[step.seat].live:
        raise IllegalStep(_why_no_action(hand, step.seat))
    hand = betting.play(hand, hand.round, step)
    return hand if hand.phase is Phase.BETTING else _end_street(hand)


def _may_fold_all_in(hand: Hand, seat: int) -> bool:
    """Rooms fold a player who is sitting out, even one who is all-in and has no turn."""
    if hand.seats[seat].stack or not hand.house.lenient or hand.phase is Phase.OVER:
        return False
    held = {len(hand.seats[each].cards) for each in hand.live}
    return seat in hand.live and len(held) == 1 and min(held) >= Street.THIRD


def _fold_all_in(hand: Hand, step: Fold) -> Hand:
    seat = hand.seats[step.seat]
    street = Street(len(hand.cards_of(step.seat)))
    hand = hand.moved_on(
        hand.seats_with(step.seat, seat.folding()),
        steps=(step,),
        events=(Acted(street, step.seat, Move.FOLD, 0, seat.bet),),
    )
    return _settle_if_decided(betting.collect_bets(hand) if len(hand.live) == 1 else hand)


def _why_no_action(hand: Hand, seat: int) -> Refusal:
    if hand.phase is Phase.OVER:
        return Refusal(Why.HAND_OVER)
    if not hand.seats[seat].live:
        return Refusal(Why.OUT_OF_HAND, seat)
    if hand.betting_closed:
        return Refusal(Why.NOBODY_TO_BET_AGAINST)
    if not isinstance(hand.events[-1], Acted) and hand.phase is Phase.DEALING:
        return Refusal(Why.DEAL_UNFINISHED, dealing.waiting_for_cards(hand)[0])
    own_last = [action.move for action in hand.actions if action.seat == seat][-1:]
    only_brought_in = own_last == [Move.BRING_IN]
    return Refusal(Why.NO_OPTION_FOR_BRING_IN if only_brought_in else Why.ROUND_OVER, seat)


def _end_street(hand: Hand) -> Hand:
    hand = betting.collect_bets(hand)
    if len(hand.live) == 1:
        return showdown.settle(hand)
    if hand.street is Street.SEVENTH:
        order = showdown.rule_show_order(hand)
        hand = hand._replace(phase=Phase.SHOWDOWN, show_order=order.seats)
        return _settle_if_decided(hand.noting(order) if showdown.yet_to_show(hand) else hand)
    if hand.betting_closed and not hand.show_order:
        order = showdown.rule_show_order(hand)
        hand = hand._replace(show_order=order.seats).noting(BettingClosed())
    return hand.on_next_street()


def _settle_if_decided(hand: Hand) -> Hand:
    if hand.phase is Phase.OVER:
        return hand
    if len(hand.live) == 1 or (hand.phase is Phase.SHOWDOWN and not showdown.yet_to_show(hand)):
        return showdown.settle(hand)
    return hand
