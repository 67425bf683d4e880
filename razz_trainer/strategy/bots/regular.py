"""`regular`: sound Razz."""

from random import Random

from razz_trainer.rules.play.intent import Intent
from razz_trainer.rules.seat_view import SeatView
from razz_trainer.rules.stakes import Street
from razz_trainer.strategy.bots.chances import chances
from razz_trainer.strategy.bots.starting import third_street
from razz_trainer.strategy.table_facts import board_ranks, good_cards, pot_to_win, to_call, wagers

# The chances that a raise needs, after one wager, two, and so on.
_TO_RAISE = (0.66, 0.82, 0.93, 0.995)
_TO_BET_THE_END = 0.7
# The part of the big bets to come that a hand which calls now goes on to pay.
_STILL_TO_PAY = 0.45
_BLUFFS = 0.2
# A wrong fold at the end loses the pot, and a wrong call one bet: so doubt goes to the call.
_DOUBT = 0.7


def regular(view: SeatView, rng: Random) -> Intent:
    if view.street is Street.THIRD:
        return third_street(view, rng)
    share = chances(view, rng)
    if not to_call(view):
        return Intent.WAGER if _bets(view, share, rng) else Intent.STAY
    raises = max(len(wagers(view)), 1)
    needed = _TO_RAISE[min(raises, len(_TO_RAISE)) - 1]
    if share >= needed + (0.1 if view.street is Street.SEVENTH and raises == 1 else 0):
        return Intent.WAGER
    return Intent.STAY if share >= chances_to_call(view) else Intent.FOLD


def chances_to_call(view: SeatView) -> float:
    """The equity that a call needs, counting the bets that it will cost to reach the showdown."""
    call = to_call(view)
    if view.street is Street.SEVENTH:
        return _DOUBT * call / pot_to_win(view)
    deepest = max(view.seats[seat].stack for seat in view.opponents)
    ahead = _STILL_TO_PAY * (Street.SEVENTH - view.street) * view.stakes.big_bet
    ahead = min(ahead, view.me.stack - call, deepest)
    return (call + ahead) / (pot_to_win(view) + ahead * (1 + len(view.opponents)))


def _bets(view: SeatView, share: float, rng: Random) -> bool:
    rivals = view.opponents
    # Nobody can be bluffed out of a pot that an all-in player contests.
    may_fold = len(rivals) <= 2 and not any(view.seats[seat].all_in for seat in rivals)
    shown = good_cards(board_ranks(view, view.seat))
    boards_favour = all(shown > good_cards(board_ranks(view, seat)) for seat in rivals)
    if view.street is Street.SEVENTH:
        bluff = may_fold and boards_favour and len(rivals) == 1 and share < 0.15
        return share >= _TO_BET_THE_END or (bluff and rng.random() < _BLUFFS)
    fair = 1 / (1 + len(rivals))
    return share >= fair + 0.08 or (may_fold and boards_favour and share >= fair / 2)
