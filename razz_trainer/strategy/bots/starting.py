"""Sound play on third street."""

from random import Random

from razz_trainer.rules.cards import KING, known
from razz_trainer.rules.events import Move
from razz_trainer.rules.hand import BOARD
from razz_trainer.rules.play.intent import Intent
from razz_trainer.rules.seat_view import SeatView
from razz_trainer.strategy.table_facts import (
    GOOD,
    door,
    entry,
    good_cards,
    may_be_stealing,
    my_ranks,
    price,
    wagers,
)

# The worst start worth a completion, by the number of good door cards still in the hand.
_OPENS = (9.9, 9.2, 8.6, 8.3, 8.0)
# The worst start worth a raise, by the number of wagers so far.
_RAISES = {1: 6.3, 2: 5.2}
_RAISES_A_STEAL = 7.9
_CALLS, _CALLS_A_STEAL = 8.6, 9.9
_USUAL_ANTES = 1.2  # in small bets


def start_value(view: SeatView) -> float:
    """About the highest of the three cards, so lower is better. 8-3-2 is 7.9, and 8-7-6 is 8.4."""
    ranks = sorted(set(my_ranks(view)), reverse=True)
    # A pair is as useless as a card above the king.
    highest, second, *_ = [KING + 1] * (3 - len(ranks)) + ranks
    others = [door(view, seat) for seat in range(len(view.seats)) if seat != view.seat]
    dead = sum(rank <= GOOD and rank not in ranks for rank in others)
    # A card of ours on another board is one fewer to pair us.
    blocked = sum(rank <= GOOD and rank in ranks for rank in others)
    return highest + 0.12 * (second - 4) + 0.2 * dead - 0.3 * blocked


def third_street(view: SeatView, rng: Random) -> Intent:
    assert view.options
    if view.options.stay.move is Move.BRING_IN:
        return Intent.STAY if start_value(view) <= _OPENS[0] else Intent.FOLD
    # Larger antes are worth a fight with worse cards.
    antes = len(view.seats) * view.stakes.ante / view.stakes.small_bet
    value = start_value(view) - 0.5 * min(max(antes - _USUAL_ANTES, -0.6), 1.5)
    return _after_a_wager(view, value) if wagers(view) else _first_in(view, value, rng)


def _first_in(view: SeatView, value: float, rng: Random) -> Intent:
    doors = [door(view, seat) for seat in view.opponents]
    threats = sum(rank <= GOOD for rank in doors)
    if value <= max(_OPENS[min(threats, len(_OPENS) - 1)], min(doors) + 0.5):
        return Intent.WAGER
    mine, good = door(view, view.seat), good_cards(my_ranks(view))
    if not any(entry(view, seat) for seat in view.opponents):
        if not threats and (mine <= GOOD or (mine < min(doors) and good)):
            return Intent.WAGER
        if threats == 1 and mine <= min(doors) and good == 2 and rng.random() < 0.7:
            return Intent.WAGER
    # Nobody can raise behind us, so a cheap card is worth a look.
    spoken = {acted.seat for acted in view.actions}
    if set(view.opponents) <= spoken and (good == 2 or (len(doors) == 1 and price(view) <= 0.3)):
        return Intent.STAY
    return Intent.FOLD


def _after_a_wager(view: SeatView, value: float) -> Intent:
    made = wagers(view)
    steal = len(made) == 1 and may_be_stealing(view, made[0].seat)
    best_door = min(door(view, seat) for seat in view.opponents if entry(view, seat))
    ranks = my_ranks(view)
    surely_ahead = len(set(ranks)) == len(ranks) and max(ranks) < best_door
    if value <= (_RAISES_A_STEAL if steal else _RAISES.get(len(made), 0)):
        return Intent.WAGER
    if surely_ahead and len(made) <= len(_RAISES) and value <= _OPENS[0]:
        return Intent.WAGER
    if value <= max(_CALLS_A_STEAL if steal else _CALLS, best_door + 0.9) - 0.7 * (len(made) - 1):
        return Intent.STAY
    if view.options and view.options.stay.all_in and price(view) <= 0.25:
        return Intent.STAY  # there is no more to lose
    if entry(view, view.seat) and view.me.bet >= view.stakes.small_bet:
        return Intent.STAY if good_cards(ranks) >= 2 and price(view) <= 0.25 else Intent.FOLD
    return Intent.STAY if _defends(view, value, steal) else Intent.FOLD


def _defends(view: SeatView, value: float, steal: bool) -> bool:
    """Whether to call one player's wager, having paid the bring-in or called it."""
    if not view.me.bet or len(view.opponents) > 1:
        return False
    down = {card.rank for card in known(view.me.cards[: BOARD.start])}
    two_good = len(down) == 2 and max(down) <= (7 if steal else 0)
    hidden_brick = steal and door(view, view.seat) <= GOOD and good_cards(my_ranks(view)) == 2
    return two_good or hidden_brick or value <= (_CALLS_A_STEAL if steal else _CALLS) + 1
