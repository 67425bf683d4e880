"""Bots with leaks: two believable people, and two baselines."""

from random import Random

from razz_trainer.rules.cards import JACK, KING, TEN
from razz_trainer.rules.events import Move
from razz_trainer.rules.lows import LOW_SIZE
from razz_trainer.rules.play.intent import Intent
from razz_trainer.rules.seat_view import SeatView
from razz_trainer.rules.stakes import Street
from razz_trainer.strategy.bots.chances import chances
from razz_trainer.strategy.bots.regular import chances_to_call
from razz_trainer.strategy.bots.starting import start_value
from razz_trainer.strategy.table_facts import GOOD, good_cards, my_ranks, to_call, wagers

# Heads-up a cardroom has no cap, and two maniacs would never stop.
_MANIAC_STOPS_AT = 5


def rock(view: SeatView, rng: Random) -> Intent:
    """Waits for three good cards, never steals or bluffs, and gives up too soon."""
    made = len(wagers(view))
    if view.street is Street.THIRD:
        value = start_value(view)
        if _brings_it_in(view):
            return Intent.STAY if value <= GOOD else Intent.FOLD
        if value <= (7.5 if not made else 5.2 if made == 1 else 0):
            return Intent.WAGER
        return Intent.STAY if value <= GOOD + 0.2 else Intent.FOLD
    share = chances(view, rng)
    if not to_call(view):
        return Intent.WAGER if share >= 0.66 else Intent.STAY
    if share >= (0.9 if made <= 1 else 0.995):
        return Intent.WAGER
    return Intent.STAY if share >= chances_to_call(view) + 0.1 else Intent.FOLD


def beginner(view: SeatView, rng: Random) -> Intent:
    """Looks only at its own cards, loves an ace-two, limps, and chases."""
    ranks = sorted(set(my_ranks(view)))
    made = len(wagers(view))
    if view.street is Street.THIRD:
        if _brings_it_in(view):
            return Intent.STAY
        if good_cards(ranks) == 3 and ranks[-1] <= 6 and made < 2:
            return Intent.WAGER
        pretty = len(ranks) > 1 and ranks[1] <= 5
        playable = len(ranks) == 3 and ranks[-1] <= TEN
        curious = not made and good_cards(ranks) == 2
        return Intent.STAY if pretty or playable or curious else Intent.FOLD
    # The highest card of its low, or above the king if it has none without a pair.
    low = ranks[LOW_SIZE - 1] if len(ranks) >= LOW_SIZE else KING + 1
    four_good = view.street is Street.FOURTH and good_cards(ranks) == 4
    if (
        (not made and (low <= 9 or four_good))
        or (made == 1 and low <= 7)
        or (low <= 5 and made < 5)
    ):
        return Intent.WAGER
    if view.street is Street.SEVENTH:
        return Intent.STAY if low <= JACK or rng.random() < 0.25 else Intent.FOLD
    # It stays for as long as perfect cards could still make a nine.
    hope = sum(rank <= 9 for rank in ranks) + Street.SEVENTH - view.street >= LOW_SIZE
    return Intent.STAY if hope or low <= JACK else Intent.FOLD


def caller(view: SeatView, rng: Random) -> Intent:
    return Intent.STAY


def maniac(view: SeatView, rng: Random) -> Intent:
    return Intent.WAGER if len(wagers(view)) < _MANIAC_STOPS_AT else Intent.STAY


def _brings_it_in(view: SeatView) -> bool:
    return view.options is not None and view.options.stay.move is Move.BRING_IN
