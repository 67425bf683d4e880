"""A sound, straightforward player, as the chance of each play with each holding.

It is a blurred likeness of `regular`: it starts by rule, goes on by the boards and the pot odds,
and seldom bluffs. The expert allows that any opponent may be such a player.
"""

from functools import cache

import numpy as np

from razz_trainer.odds.ranges import holdings
from razz_trainer.rules.cards import KING
from razz_trainer.rules.events import Move
from razz_trainer.rules.play.intent import Intent
from razz_trainer.rules.seat_view import SeatView
from razz_trainer.rules.stakes import Street
from razz_trainer.strategy.bots.expert.hand_value import rising
from razz_trainer.strategy.bots.expert.prospects import TINY, Floats, Prospects, with_last_card
from razz_trainer.strategy.bots.regular import chances_to_call
from razz_trainer.strategy.table_facts import (
    GOOD,
    board_ranks,
    door,
    entry,
    good_cards,
    may_be_stealing,
    price,
    to_call,
    wagers,
)

# The worst start that is played, about as its highest card.
_OPENS = (9.9, 9.2, 8.6, 8.3, 8.0)  # by the number of good door cards still in
_RAISES, _RAISES_A_STEAL = (6.3, 5.2, 0.0), 7.9  # by the wagers so far
_CALLS, _CALLS_A_STEAL = 8.6, 9.9
# People limp though no book says to, and mostly with a fair start. These are how often.
_FAIR, _LIMPS_FAIR, _LIMPS_TWO_GOOD = 9.9, 0.12, 0.025
_USUAL_ANTES = 1.2  # in small bets
# The equity that a raise needs, by the wagers so far.
_TO_RAISE, _TO_RAISE_THE_END = (0.66, 0.82, 0.93, 0.99), (0.76, 0.82, 0.93, 0.99)
_TO_BET_THE_END = 0.7
# How often it credits a rival with two good down cards.
_HONEST, _STEALING = 0.85, 0.45
_RANK_BLUR, _EQUITY_BLUR = 0.25, 0.025
_WHIMS = 0.01


def textbook(view: SeatView, prospects: Prospects) -> Floats:
    """The chances by play and holding, for the seat to act.

    Its own down cards are not looked at.
    """
    assert view.options
    stays, bets = _start(view) if view.street is Street.THIRD else _later(view, prospects)
    policy = np.empty((3, len(stays)), np.float32)
    policy[Intent.WAGER] = bets
    policy[Intent.STAY] = np.maximum(stays - bets, 0)
    policy[Intent.FOLD] = 1 - np.maximum(stays, bets)
    policy += _WHIMS
    open_moves = [choice.move for choice in view.options.choices]
    if Move.CHECK in open_moves or Move.FOLD not in open_moves:
        policy[Intent.STAY] += policy[Intent.FOLD]
        policy[Intent.FOLD] = 0
    if Move.BRING_IN in open_moves or not any(move.is_wager for move in open_moves):
        policy[Intent.STAY] += policy[Intent.WAGER]
        policy[Intent.WAGER] = 0
    shares: Floats = policy / policy.sum(axis=0)
    return shares


@cache
def _starts(shown: int) -> tuple[Floats, Floats, Floats, Floats]:
    """By holding: the start's value, its good cards, which ranks it has, and two good ones down."""
    hands = [{shown, *held} for held in holdings(2)]
    tops = [[KING + 1] * (3 - len(ranks)) + sorted(ranks, reverse=True) for ranks in hands]
    return (
        np.array([top[0] + 0.12 * (top[1] - 4) for top in tops], np.float32),
        np.array([good_cards(list(ranks)) for ranks in hands], np.float32),
        np.array([[rank in ranks for ranks in hands] for rank in range(KING + 1)], np.float32),
        np.array([low < high < GOOD for low, high in holdings(2)], np.float32),
    )


def _start(view: SeatView) -> tuple[Floats, Floats]:
    doors = [door(view, seat) for seat in range(len(view.seats))]
    mine = doors[view.seat]
    value, good, has, two_down = _starts(mine)
    others = [rank for seat, rank in enumerate(doors) if seat != view.seat and rank <= GOOD]
    antes = len(doors) * view.stakes.ante / view.stakes.small_bet
    looser = 0.5 * min(max(antes - _USUAL_ANTES, -0.6), 1.5)
    value = value + (0.2 * len(others) - looser) - 0.5 * has[others].sum(axis=0)

    def up_to(worst: float) -> Floats:
        return rising((worst - value) / _RANK_BLUR)

    rivals = view.opponents
    entered = [seat for seat in rivals if entry(view, seat)]
    if not (made := wagers(view)):
        lowest = min(doors[seat] for seat in rivals)
        threats = sum(doors[seat] <= GOOD for seat in rivals)
        bets = up_to(max(_OPENS[min(threats, len(_OPENS) - 1)], lowest + 0.5))
        if not entered and not threats and mine < lowest:
            bets = np.maximum(bets, np.minimum(good, 1))
        elif not entered and threats == 1 and mine <= lowest:
            bets = np.maximum(bets, (good == 2) * np.float32(0.7))
        last = set(rivals) <= {acted.seat for acted in view.actions}
        cheap = len(rivals) == 1 and price(view) <= 0.3
        limps = np.maximum(_LIMPS_FAIR * up_to(_FAIR), np.float32(_LIMPS_TWO_GOOD) * (good >= 2))
        bets = np.minimum(bets, 1 - limps)
        return np.maximum(bets + limps, last * ((good == 2) | cheap)), bets

    steal = len(made) == 1 and may_be_stealing(view, made[0].seat)
    best_door = min((doors[seat] for seat in entered), default=KING)
    raises = _RAISES_A_STEAL if steal else _RAISES[min(len(made), len(_RAISES)) - 1]
    if len(made) < len(_RAISES):
        raises = max(raises, min(best_door - 0.5, _OPENS[0]))
    calls = _CALLS_A_STEAL if steal else _CALLS
    stays = up_to(max(calls, best_door + 0.9) - 0.7 * (len(made) - 1))
    if view.me.bet >= view.stakes.small_bet:
        stays = np.maximum(stays, (good >= 2) * (price(view) <= 0.25))
    elif view.me.bet and len(rivals) == 1:
        stays = np.maximum(stays, up_to(calls + 1))
        if steal:
            stays = np.maximum(stays, (good >= 2) if mine <= GOOD else two_down)
    return stays, up_to(raises)


def _later(view: SeatView, prospects: Prospects) -> tuple[Floats, Floats]:
    rivals = view.opponents
    beaten = [_credited(view, prospects, seat) @ prospects.beaten(seat) for seat in rivals]
    equity = prospects.lows(view.seat) @ np.prod(beaten, axis=0)

    def over(needed: float) -> Floats:
        return rising((equity - needed) / _EQUITY_BLUR)

    end = view.street is Street.SEVENTH
    if to_call(view):
        needs = _TO_RAISE_THE_END if end else _TO_RAISE
        made = min(max(len(wagers(view)), 1), len(needs))
        return over(chances_to_call(view)), over(needs[made - 1])
    shown = good_cards(board_ranks(view, view.seat))
    favoured = len(rivals) <= 2 and all(
        shown > good_cards(board_ranks(view, seat)) and not view.seats[seat].all_in
        for seat in rivals
    )
    fair = 1 / (1 + len(rivals))
    if end:
        bets = over(_TO_BET_THE_END) + 0.2 * (favoured and len(rivals) == 1) * (1 - over(0.15))
    else:
        bets = over(fair / 2 if favoured else fair + 0.08)
    return bets, bets


def _credited(view: SeatView, prospects: Prospects, seat: int) -> Floats:
    """A rough range: by how the seat came in, better for each raise, and worse for a check."""
    ways = prospects.combinations
    good = _good_down(door(view, seat), len(ways)) * ways
    trust = 0 if not entry(view, seat) else _STEALING if may_be_stealing(view, seat) else _HONEST
    chances: Floats = trust * good / (good.sum() + TINY) + (1 - trust) * ways / ways.sum()
    plays = [each for each in view.actions if each.seat == seat and each.street > Street.THIRD]
    strong = sum(
        each.move is Move.RAISE or (each.move is Move.BET and each.street is Street.SEVENTH)
        for each in plays
    )
    checked = plays and plays[-1].move is Move.CHECK and plays[-1].street >= Street.FIFTH
    if strong or checked:
        order = prospects.worst_first(seat)
        place = np.empty_like(chances)
        place[order] = chances[order].cumsum() - chances[order] / 2
        chances = chances * (0.3 + 0.7 * (1 + strong) * place**strong)
        if checked:
            chances *= 1.7 - 1.4 * place
        chances /= chances.sum()
    return chances


@cache
def _good_down(shown: int, count: int) -> Floats:
    pairs = holdings(2)
    good = np.array([a < b <= GOOD and shown not in (a, b) for a, b in pairs], np.float32)
    return good if count == len(pairs) else with_last_card(good)
