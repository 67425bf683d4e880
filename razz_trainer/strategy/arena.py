"""Bots against bots, with each deal played from every seat so that luck cancels."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random

from razz_trainer.rules.cards import Card
from razz_trainer.rules.hand import Hand
from razz_trainer.rules.house import House
from razz_trainer.rules.play.dealer import play_out, shuffled
from razz_trainer.rules.play.engine import start
from razz_trainer.rules.seat_view import DEALER, view_of
from razz_trainer.rules.stakes import STANDARD_STAKES
from razz_trainer.rules.steps import Play
from razz_trainer.strategy.bots.roster import bot_named
from razz_trainer.strategy.reading.notes import Notes
from razz_trainer.strategy.reading.on_demand import noted
from razz_trainer.strategy.reading.styles import EXPERT


@dataclass(frozen=True, slots=True)
class Rotation:
    hand: Hand
    entrants: tuple[int, ...]  # who sits in each seat, as a place in the list of bots


@dataclass(frozen=True, slots=True)
class ArenaResult:
    bot: str
    bb_per_100: float
    error: float | None  # one deal gives no spread to take it from


def play_deals(
    bots: Sequence[str],
    stacks: Sequence[int],
    house: House,
    deals: int,
    rng: Random,
    quick: bool = True,
) -> Iterator[list[Rotation]]:
    """Play each deal once for every seating. Cards and stacks stay, and the bots move round."""
    # Apart, so that a seed gives the same cards whoever plays.
    cards, whims = Random(rng.getrandbits(64)), Random(rng.getrandbits(64))
    count = len(bots)
    notes = dict.fromkeys(range(count), Notes())  # by entrant

    def rotation(deck: Sequence[Card], shift: int) -> Rotation:
        entrants = tuple((seat - shift) % count for seat in range(count))
        known = [notes[entrant] for entrant in entrants]
        seated = [bot_named(bots[entrant], known, quick) for entrant in entrants]

        def decide(hand: Hand) -> Play:
            assert hand.to_act is not None
            return seated[hand.to_act](view_of(hand, hand.to_act), whims)

        hand = play_out(start(STANDARD_STAKES, stacks, house), deck, decide)
        if EXPERT in bots:
            notes.update(zip(entrants, noted(known, view_of(hand, DEALER)), strict=True))
        return Rotation(hand, entrants)

    for _ in range(deals):
        deck = shuffled(cards)
        yield [rotation(deck, shift) for shift in range(count)]


class DealResults:
    """Results by deal, since the rotations of one deal are not independent."""

    def __init__(self, bots: Sequence[str]) -> None:
        self._bots = bots
        self._deals = 0
        self._sums = [0] * len(bots)
        self._squares = [0] * len(bots)

    @property
    def hands(self) -> int:
        return self._deals * len(self._bots)

    def add(self, deal: Sequence[Rotation]) -> None:
        nets = [0] * len(self._bots)
        for rotation in deal:
            hand = rotation.hand
            for seat, entrant in enumerate(rotation.entrants):
                nets[entrant] += hand.stacks[seat] - hand.starting_stacks[seat]
        self._deals += 1
        for entrant, net in enumerate(nets):
            self._sums[entrant] += net
            self._squares[entrant] += net * net

    def standings(self) -> list[ArenaResult]:
        deals = self._deals
        scale = 100 / (STANDARD_STAKES.big_bet * len(self._bots))
        standings = []
        for bot, total, squares in zip(self._bots, self._sums, self._squares, strict=True):
            spread = deals * squares - total * total
            error = scale * sqrt(spread / (deals - 1)) / deals if deals > 1 else None
            standings.append(ArenaResult(bot, scale * total / deals, error))
        return standings
