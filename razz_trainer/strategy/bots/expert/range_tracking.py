"""The hand as anyone at the table can follow it, and what the expert would do with any holding.

Nothing here is given a down card. A range is the expert's own policy, read backwards.
"""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from razz_trainer.odds.ranges import Range, holdings
from razz_trainer.rules.cards import Card, Cards, known
from razz_trainer.rules.events import Acted, Move
from razz_trainer.rules.hand import BOARD, Hand, Phase, is_down
from razz_trainer.rules.house import House
from razz_trainer.rules.lows import MOST_CARDS
from razz_trainer.rules.play.dealing import waiting_for_cards
from razz_trainer.rules.play.engine import apply, start
from razz_trainer.rules.seat_view import SeatView, view_of
from razz_trainer.rules.stakes import Stakes, Street
from razz_trainer.rules.steps import BringIn, CheckOrCall, Deal, DealCommunity, Fold, Play, WagerTo
from razz_trainer.strategy.bots.expert import heads_up, multiway
from razz_trainer.strategy.bots.expert.endgames import Path, is_endgame, solve
from razz_trainer.strategy.bots.expert.hand_value import Belief, Plan, column_of
from razz_trainer.strategy.bots.expert.prospects import Floats, Prospects, with_last_card
from razz_trainer.strategy.bots.expert.textbook import textbook

# People and other bots play otherwise, so no play rules a holding out.
_FLOOR = 0.02
_NEVER = 1e-4
# Before it has acted, the chance that an opponent plays by the textbook.
_PLAIN = 0.7
_KEPT = 128


class Observer(NamedTuple):
    """The seat for which endgames are solved. It knows that its own range is an expert's."""

    seat: int
    first_street: Street  # the first that is solved


class TrackedRanges:
    """Every seat's range at one moment of a hand, and the expert's plan for the seat to act."""

    def __init__(
        self,
        hand: Hand,
        weights: Mapping[int, Belief],
        prospects: Prospects | None = None,
        solved: Mapping[heads_up.Line, Plan] | None = None,
        observer: Observer | None = None,
        path: Path | None = None,
    ) -> None:
        self.hand = hand
        self.weights = weights  # for each real combination of a holding
        self._prospects = prospects
        self._solved = solved
        self.observer, self._path = observer, path

    @property
    def prospects(self) -> Prospects:
        assert self._prospects, "no card has been dealt"
        return self._prospects

    @cached_property
    def beliefs(self) -> dict[int, Belief]:
        ways = {seat: self.prospects.combinations * self.weights[seat] for seat in self.hand.live}
        return {seat: Belief(*each / each.sum()) for seat, each in ways.items()}

    @cached_property
    def ranges(self) -> dict[int, Floats]:
        """The chance of each holding, for each live seat, if it plays as the expert does."""
        return {seat: each.skilled / each.skilled.sum() for seat, each in self.beliefs.items()}

    @cached_property
    def path(self) -> Path | None:
        """The solution that this turn is a part of, if there is one."""
        if not (self.observer and is_endgame(self.hand, self.observer.first_street)):
            return None
        if self._path:
            return self._path
        ranges = {
            seat: Range.from_weights(
                (skilled if seat == self.observer.seat else skilled + plain).tolist()
            )
            for seat, (skilled, plain) in self.weights.items()
        }
        return solve(self.hand, ranges)

    def observed_by(self, observer: Observer) -> "TrackedRanges":
        return TrackedRanges(self.hand, self.weights, self._prospects, observer=observer)

    @cached_property
    def plan(self) -> Plan:
        """The expert's strategy for the seat that is to act."""
        if self.path:
            return self.path.plan
        if len(self.hand.live) > 2:
            return multiway.plan(self.hand, self.prospects, self.beliefs)
        self._solved = self._solved or heads_up.solve(self.hand, self.prospects, self.beliefs)
        return self._solved[()]

    def afresh(self) -> "TrackedRanges":
        """This moment without the plans made earlier on its street, which assumed other ranges."""
        return (
            TrackedRanges(self.hand, self.weights, self._prospects, observer=self.observer)
            if self._solved
            else self
        )

    def after(self, acted: Acted) -> "TrackedRanges":
        made = column_of(acted.move)
        weights, solved, path = dict(self.weights), None, None
        # A record may open a street with another seat than the rules would.
        if acted.move not in (Move.FOLD, Move.BRING_IN) and acted.seat == self.hand.to_act:
            skilled, plain = weights[acted.seat]
            often = self.plan.policy[made]
            usual = float(often @ self.ranges[acted.seat])
            # A play that the expert hardly makes here is taken to mean what it says.
            by_the_book = textbook(view_of(self.hand, acted.seat), self.prospects)[made]
            # The floor is for an opening full bet, which neither model ever makes.
            by_the_book = np.maximum(by_the_book, _NEVER)
            skilled = skilled * (often + _FLOOR * (usual + by_the_book))
            plain = plain * by_the_book
            most = max(skilled.max(), plain.max())
            weights[acted.seat] = Belief(*np.maximum(np.array([skilled, plain]) / most, 1e-9))
            later = (self._solved or {}).items()
            solved = {line[1:]: plan for line, plan in later if line[:1] == (made,)}
            path = self.path and self.path.after(acted.move)
        hand = apply(self.hand, _step(acted))
        return TrackedRanges(hand, weights, self.prospects, solved, self.observer, path)

    def dealt(self, up_cards: Cards, community: tuple[Card, ...]) -> "TrackedRanges":
        """With the next street's cards: one for each seat, of which the live seats' count."""
        hand, street = self.hand, self.hand.street
        if community:
            hand = apply(hand, DealCommunity(*community))
        while hand.phase is Phase.DEALING and hand.street is street:
            seat = waiting_for_cards(hand)[0]
            places = range(len(hand.seats[seat].cards), street)
            cards = tuple(None if is_down(place) else up_cards[seat] for place in places)
            hand = apply(hand, Deal(seat, cards))
        size = BOARD.start + (street is Street.SEVENTH and not community)
        shared = tuple(card.rank for card in community)
        boards = [tuple(card.rank for card in known(seat.board)) for seat in hand.seats]
        prospects = Prospects(
            {seat: boards[seat] + shared for seat in hand.live}, sum(boards, shared), size
        )
        weights = {
            seat: Belief(*(_of_size(each, size) for each in self.weights[seat]))
            for seat in hand.live
        }
        return TrackedRanges(hand, weights, prospects, observer=self.observer)


def _of_size(weights: Floats, size: int) -> Floats:
    return weights if len(weights) == len(holdings(size)) else with_last_card(weights)


def _step(acted: Acted) -> Play:
    if acted.move.is_wager:
        return WagerTo(acted.seat, acted.total)
    if acted.move is Move.FOLD:
        return Fold(acted.seat)
    return BringIn(acted.seat) if acted.move is Move.BRING_IN else CheckOrCall(acted.seat)


@lru_cache(maxsize=8)
def _before_the_deal(stakes: Stakes, stacks: tuple[int, ...], house: House) -> TrackedRanges:
    anything = np.ones(len(holdings(BOARD.start)), np.float32)
    unread = Belief((1 - _PLAIN) * anything, _PLAIN * anything)
    return TrackedRanges(start(stakes, stacks, house), dict.fromkeys(range(len(stacks)), unread))


# Each is cached by the one before it, so each turn of a hand is thought out once.
_dealt = lru_cache(maxsize=_KEPT // 4)(TrackedRanges.dealt)
_after = lru_cache(maxsize=_KEPT)(TrackedRanges.after)
_observed_by = lru_cache(maxsize=_KEPT // 16)(TrackedRanges.observed_by)


def track_ranges(view: SeatView, solves_from: Street | None = Street.SIXTH) -> TrackedRanges:
    """As of the turn that is due, or else just after the last action.

    Heads-up, the streets from `solves_from` on are solved, and not estimated.
    """
    stacks = tuple(seat.stack + seat.put_in for seat in view.seats)
    tracked = _before_the_deal(view.stakes, stacks, view.house)

    def on_street(tracked: TrackedRanges) -> TrackedRanges:
        if tracked.hand.phase is not Phase.DEALING:
            return tracked
        place = tracked.hand.street - 1
        up_cards = tuple(
            seat.cards[place] if place < len(seat.cards) and not is_down(place) else None
            for seat in view.seats
        )
        return _dealt(tracked, up_cards, view.community if place == MOST_CARDS - 1 else ())

    def at_turn(tracked: TrackedRanges) -> TrackedRanges:
        tracked = on_street(tracked)
        if solves_from and not tracked.observer and is_endgame(tracked.hand, solves_from):
            return _observed_by(tracked, Observer(view.seat, solves_from))
        return tracked

    for acted in view.actions:
        tracked = _after(at_turn(tracked), acted)
    return tracked if view.to_act is None else at_turn(tracked)


def range_of(view: SeatView, tracked: TrackedRanges, seat: int, is_expert: bool) -> Range:
    """A seat's range, on as many down cards as it now holds."""
    skilled, plain = tracked.weights[seat]
    size = BOARD.start + (len(view.seats[seat].cards) == MOST_CARDS)
    weights = _of_size(skilled if is_expert else skilled + plain, size)
    return Range.from_weights((weights / weights.max()).tolist())


def forget_tracked_ranges() -> None:
    """Empty the caches, so that a test or a benchmark can start cold."""
    for kept in (_before_the_deal, _dealt, _after, _observed_by):
        kept.cache_clear()
