"""`expert`: it keeps a range for every player, and plays its own holding within its own."""

from random import Random

import numpy as np

from razz_trainer.odds.equity import equity
from razz_trainer.odds.ranges import Range, holdings
from razz_trainer.rules.events import Move
from razz_trainer.rules.hand import is_down
from razz_trainer.rules.play.betting import Choice
from razz_trainer.rules.play.intent import Intent
from razz_trainer.rules.seat_view import SeatView
from razz_trainer.rules.stakes import Street
from razz_trainer.solver.turn import RAREST, gist_of
from razz_trainer.strategy.bots.expert.assessment import Assessment
from razz_trainer.strategy.bots.expert.hand_value import room_to_bet, worth
from razz_trainer.strategy.bots.expert.range_tracking import TrackedRanges, range_of, track_ranges
from razz_trainer.strategy.table_facts import down_ranks, pot_to_win, price, spot_against, to_call

_EQUITY_ERROR = 0.002
_LEAST_WEIGHT = 1e-9


def expert(view: SeatView, rng: Random, solves_from: Street | None = Street.SIXTH) -> Intent:
    if view.options and not isinstance(view.options.fold, Choice):
        return Intent.STAY  # it always brings it in for the least, which tells nothing
    policy = _policy(view, track_ranges(view, solves_from))
    return rng.choices(list(policy), list(policy.values()))[0]


def ranges_of(
    view: SeatView, *, among_experts: bool = False, solves_from: Street | None = Street.SIXTH
) -> dict[int, Range]:
    """What each live opponent's play says of their down cards. It may be asked at any moment.

    Unless the opponents are known to be experts, it allows for those who play by the textbook.
    """
    tracked = track_ranges(view, solves_from)
    live = [number for number, seat in enumerate(view.seats) if seat.live and number != view.seat]
    return {seat: range_of(view, tracked, seat, among_experts) for seat in live}


def assess(view: SeatView) -> Assessment:
    """What the expert makes of the seat's turn. The same view always gets the same answer."""
    # The play must follow from the very ranges that are shown beside it.
    tracked = track_ranges(view).afresh()
    policy = _policy(view, tracked)
    row = _row(view)
    values = {intent: float(tracked.plan.values[intent, row]) for intent in policy}
    # The expert may pass up a wager for what it would give away, which no one turn's value shows.
    best = max(values[intent] for intent in policy if policy[intent])
    values = {intent: min(value, best) for intent, value in values.items()}
    ranges, gist, path = ranges_of(view), None, tracked.path
    if path:
        ranges = dict.fromkeys(ranges, _floored(path.solution.rivals_range(path.line)))
        gist = gist_of(path.solution.turn(path.line), down_ranks(view))
    share = equity(spot_against(view, ranges), error=_EQUITY_ERROR, seed=0).players[0].equity
    needed = _needed(view, share, values[Intent.STAY])
    return Assessment(ranges, share, price(view), needed, policy, values, gist, path)


def _floored(likely: Range) -> Range:
    """The range with no weight of zero: the user's cards may block all that a solution keeps."""
    return Range(likely.size, tuple(max(weight, _LEAST_WEIGHT) for weight in likely.weights))


def _open(view: SeatView) -> list[Intent]:
    allowed = view.options
    if allowed is None:
        raise ValueError("it is not this seat's turn")
    is_open = {
        Intent.FOLD: isinstance(allowed.fold, Choice) and allowed.stay.move is not Move.CHECK,
        Intent.STAY: True,
        Intent.WAGER: isinstance(allowed.wager, Choice),
    }
    return [intent for intent in Intent if is_open[intent]]


def _row(view: SeatView) -> int:
    if not all(card for place, card in enumerate(view.me.cards) if is_down(place)):
        raise ValueError("this seat's down cards are not known")
    ranks = down_ranks(view)
    return holdings(len(ranks)).index(ranks)


def _policy(view: SeatView, tracked: TrackedRanges) -> dict[Intent, float]:
    plays = _open(view)
    column = tracked.plan.policy[:, _row(view)].tolist()
    often = {intent: column[intent] for intent in plays}
    kept = {intent: share if share >= RAREST else 0.0 for intent, share in often.items()}
    return {intent: share / sum(kept.values()) for intent, share in kept.items()}


def _needed(view: SeatView, share: float, staying: float) -> float:
    """The equity at which staying would be worth as much as a fold."""
    big_bet = view.stakes.big_bet
    if not (cost := to_call(view) / big_bet):
        return 0.0
    deepest = max(view.seats[seat].stack for seat in view.opponents)
    room = room_to_bet(view.street, min(view.me.stack - to_call(view), deepest) / big_bet)
    if not room:
        return price(view)
    shares = np.linspace(0, 1, 201, dtype=np.float32)
    pot = pot_to_win(view) / big_bet
    worths = worth(view.street, shares, shares, pot, float(len(view.opponents)), room)
    even, held = np.interp([cost, staying + cost], worths, shares)
    return float(np.clip(share + even - held, 0, 1))
