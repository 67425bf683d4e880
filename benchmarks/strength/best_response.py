"""A local best response (arXiv 1612.07547): a lower bound on what a strategy loses heads-up.

No down card is dealt. Both seats hold whole ranges, and each street's betting is scored exactly
over all its lines, as if the hand were then checked down. One line is then drawn to go on with the
next up cards, and adds only what the later betting changes. That leaves little luck, and no bias.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from benchmarks.strength.blocks import RESULTS, WinRate, in_blocks
from benchmarks.strength.matchups import Matchups, first_two
from benchmarks.strength.strategy import Strategy
from razz_trainer.odds.tables import Floats
from razz_trainer.rules.cards import Card, known
from razz_trainer.rules.hand import Hand, Phase, is_down
from razz_trainer.rules.house import ONLINE
from razz_trainer.rules.play.betting import options
from razz_trainer.rules.play.dealer import place_in_deck, shuffled
from razz_trainer.rules.play.engine import apply, start
from razz_trainer.rules.play.intent import Intent, play_for
from razz_trainer.rules.seat_view import view_of
from razz_trainer.rules.stakes import STANDARD_STAKES, Street
from razz_trainer.rules.steps import Deal, Play, Step

_SEATS = 2
_BIG_BET = STANDARD_STAKES.big_bet
_STACK = 100 * _BIG_BET
# A deal with less than this still at stake, on average, is followed only now and then.
_WORTH_FOLLOWING = _BIG_BET / 2


@dataclass(frozen=True, slots=True)
class Responder:
    """From its first street on, it plays the best answer over the whole street's betting."""

    first_street: Street
    until_then: Strategy | None = None  # by default, the very strategy that it faces
    # The big bets that it expects each later street to cost. With none, the hand is checked down.
    later_bets: float = 0.0
    # Whether sixth street is played with every seventh in view, which makes both exact.
    exact_sixth: bool = False


# It answers on all five streets, and on the last two exactly.
EVERY_STREET = Responder(Street.THIRD, later_bets=0.25, exact_sixth=True)
# Exactly what sixth and seventh street give away, after the strategy's own earlier play.
LAST_STREETS = Responder(Street.SIXTH, exact_sixth=True)


def measure(
    name: str,
    strategy: Strategy,
    responder: Responder,
    blocks: Iterable[int],
    deals: int = 20,
    results: Path = RESULTS,
) -> WinRate:
    """What the strategy loses. Blocks that were played under this name are read, not played."""

    def play(block: int) -> list[float]:
        return [winnings(strategy, responder, Random(f"{block}/{n}")) for n in range(deals)]

    return in_blocks(results / "best-response" / name, blocks, deals, play)


def winnings(strategy: Strategy, responder: Responder, rng: Random) -> float:
    """The big bets that the responder wins in a hand, over one deal played from both seats."""
    deck, lots = shuffled(rng), {street: rng.random() for street in Street}
    asked: dict[tuple[Step, ...], Floats] = {}
    sides = [_Side(strategy, responder, seat, deck, asked) for seat in range(_SEATS)]
    return fmean(side.winnings(lots) for side in sides) / _BIG_BET


class _End(NamedTuple):
    """An end of a street's betting. The arrays are by holding."""

    hand: Hand
    own: Floats  # the chance that the responder plays this way, times the line's weight
    theirs: Floats  # and that the strategy does
    chips: Floats  # what the responder wins if it is checked down, times the chance of meeting


class _Side:
    """The responder in one seat of one deal."""

    def __init__(
        self,
        strategy: Strategy,
        responder: Responder,
        seat: int,
        deck: Sequence[Card],
        asked: dict[tuple[Step, ...], Floats],
    ) -> None:
        self._strategy, self._responder = strategy, responder
        self._seat, self._deck, self._asked = seat, deck, asked

    def winnings(self, lots: dict[Street, float]) -> float:
        """In chips. Each lot, from 0 to 1, draws the line that goes on from its street."""
        hand = self._dealt(start(STANDARD_STAKES, [_STACK] * _SEATS, ONLINE))
        own: Floats = np.ones(len(first_two()))
        theirs, won = own, 0.0
        while True:
            ends = self._respond(hand, own, theirs)[1]
            won += sum(float(end.own @ end.chips) for end in ends)
            if not (end := self._drawn(ends, lots[hand.street])):
                return won
            hand, own, theirs = self._dealt(end.hand), end.own, end.theirs
            # The check-down is counted already, at its mean over the cards to come.
            if hand.street is Street.SEVENTH:
                won -= float(own @ end.chips)
                own, theirs = own @ first_two(), theirs @ first_two()
            else:
                edges = _matchups(end.hand).edges_after(_matchups(hand))
                won -= hand.pot * float(own @ self._edges(edges, theirs))

    def _drawn(self, ends: list[_End], lot: float) -> _End | None:
        """One of the ends that go on, weighted to stand for them all."""
        going_on = [
            end for end in ends if end.hand.phase is Phase.DEALING and not self._is_exact(end.hand)
        ]
        stakes = [
            end.hand.pot * float(end.own @ self._meets(end.hand, end.theirs)) for end in going_on
        ]
        whole = max(sum(stakes), _WORTH_FOLLOWING)
        for end, stake in zip(going_on, stakes, strict=True):
            if (lot := lot - stake / whole) < 0:
                return end._replace(own=end.own * whole / stake)
        return None

    def _respond(self, hand: Hand, own: Floats, theirs: Floats) -> tuple[Floats, list[_End]]:
        """What the responder takes each holding to be worth, and the ends of the street."""
        if hand.to_act is None:
            return self._end(hand, own, theirs)
        if hand.to_act != self._seat:
            branches = [
                self._respond(apply(hand, play), own, theirs * chances)
                for play, chances in _by_play(hand, self._ask(hand)).items()
                if theirs @ chances
            ]
            values = np.sum([values for values, _ in branches], axis=0)
            return values, [end for _, ends in branches for end in ends]
        if hand.street < self._responder.first_street:
            return self._follow(hand, own, theirs)
        plays = dict.fromkeys(play_for(intent, options(hand)) for intent in Intent)
        branches = [self._respond(apply(hand, play), own, theirs) for play in plays]
        worths = np.array([values for values, _ in branches])
        policy = (worths.argmax(axis=0) == np.arange(len(plays))[:, None]).astype(float)
        return (policy * worths).sum(axis=0), [
            end._replace(own=end.own * chances)
            for (_, ends), chances in zip(branches, policy, strict=True)
            for end in ends
        ]

    def _follow(self, hand: Hand, own: Floats, theirs: Floats) -> tuple[Floats, list[_End]]:
        usual = self._responder.until_then
        policy = usual(view_of(hand, self._seat)) if usual else self._ask(hand)
        values, ends = np.zeros(len(own)), []
        for play, chances in _by_play(hand, policy).items():
            if own @ chances:
                worth, later = self._respond(apply(hand, play), own * chances, theirs)
                values += chances * worth
                ends += later
        return values, ends

    def _end(self, hand: Hand, own: Floats, theirs: Floats) -> tuple[Floats, list[_End]]:
        matchups, seat = _matchups(hand), self._seat
        if hand.phase is Phase.OVER:
            values = chips = (hand.stacks[seat] - _STACK) * self._meets(hand, theirs)
        elif hand.phase is Phase.SHOWDOWN:
            values = chips = hand.pot * self._edges(matchups.edges_of_three, theirs)
        elif self._is_exact(hand):
            last = self._respond(self._dealt(hand), own @ first_two(), theirs @ first_two())[0]
            values = chips = first_two() @ last
        else:
            edges = self._edges(matchups.edges, theirs)
            chips = hand.pot * edges
            later = self._responder.later_bets * _BIG_BET * (Street.SEVENTH - hand.street + 1)
            folding = -hand.seats[seat].put_in * self._meets(hand, theirs)
            values = np.maximum(chips + _SEATS * later * edges, folding)
        return values, [_End(hand, own, theirs, chips)]

    def _is_exact(self, to_deal: Hand) -> bool:
        return self._responder.exact_sixth and to_deal.street is Street.SEVENTH

    def _ask(self, hand: Hand) -> Floats:
        assert hand.to_act is not None
        if hand.steps not in self._asked:
            self._asked[hand.steps] = self._strategy(view_of(hand, hand.to_act))
        return self._asked[hand.steps]

    def _meets(self, hand: Hand, theirs: Floats) -> Floats:
        """By the responder's holding: the chance that it is dealt, and meets this range."""
        matchups = _matchups(hand)
        has_two = len(theirs) == len(first_two())
        return (matchups.chances if has_two else matchups.chances_of_three) @ theirs

    def _edges(self, edges: Floats, theirs: Floats) -> Floats:
        return -(theirs @ edges) if self._seat else edges @ theirs

    def _dealt(self, hand: Hand) -> Hand:
        street = hand.street
        for seat in range(_SEATS):
            cards = tuple(
                None if is_down(place) else self._deck[place_in_deck(seat, place, _SEATS)]
                for place in range(len(hand.seats[seat].cards), street)
            )
            hand = apply(hand, Deal(seat, cards))
        return hand


def _by_play(hand: Hand, policy: Floats) -> dict[Play, Floats]:
    """The chances of the legal plays, as the table would take these intents."""
    allowed = options(hand)
    chances: dict[Play, Floats] = {}
    for intent in Intent:
        play = play_for(intent, allowed)
        chances[play] = chances.get(play, 0) + policy[intent]
    return chances


_of_boards = lru_cache(maxsize=len(Street))(Matchups)


def _matchups(hand: Hand) -> Matchups:
    one, other = (tuple(card.rank for card in known(seat.board)) for seat in hand.seats)
    return _of_boards((one, other))
