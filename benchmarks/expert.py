"""The expert in self-play: how well its ranges are calibrated."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import NDArray

from razz_trainer.odds.ranges import Range, holdings
from razz_trainer.rules.cards import RANKS, Suit, known
from razz_trainer.rules.events import Move
from razz_trainer.rules.hand import Hand, is_down
from razz_trainer.rules.house import CARDROOM, House
from razz_trainer.rules.play.dealer import play_out, shuffled
from razz_trainer.rules.play.engine import start
from razz_trainer.rules.seat_view import SeatView, view_of
from razz_trainer.rules.stakes import STANDARD_STAKES
from razz_trainer.rules.steps import Play
from razz_trainer.strategy.bots.roster import bot_named
from razz_trainer.strategy.reading.styles import EXPERT, styles_of
from razz_trainer.strategy.reading.tracking import read

SEED = 2026
TABLES = (2, 3, 6, 8)
HANDS = 600
CLAIMS = (0.1, 0.3, 0.5, 0.7, 0.9)
NEAR = 0.05

Floats = NDArray[np.float64]


@dataclass(frozen=True, slots=True)
class Bin:
    """The forecasts that were near one figure."""

    said: float
    happened: float
    error: float  # of the gap between the two, by hand, as one hand's forecasts go together


def turns(rng: Random, seats: int, house: House = CARDROOM) -> list[Hand]:
    """Each turn of one hand between experts, as they play in the arena."""
    seen = []

    def decide(hand: Hand) -> Play:
        assert hand.to_act is not None
        seen.append(hand)
        return bot_named(EXPERT, quick=True)(view_of(hand, hand.to_act), rng)

    play_out(start(STANDARD_STAKES, [2000] * seats, house), shuffled(rng), decide)
    return seen


def forecasts(hand: Hand, among_experts: bool) -> Iterator[tuple[float, float, bool]]:
    """Of "its first (second, third) lowest down card is at most this rank", for each opponent
    who has chosen to play: the chance by the range, the chance by any cards, and the truth."""
    assert hand.to_act is not None
    view = view_of(hand, hand.to_act)
    playing = {each.seat for each in view.actions if each.move is not Move.BRING_IN}
    reading = read(
        view, styles_of([EXPERT if among_experts else None] * len(view.seats)), quick=True
    )
    for seat in view.opponents:
        if seat in playing:
            down = reading.range_of(seat, view)
            cards = hand.seats[seat].cards
            held = known(tuple(card for place, card in enumerate(cards) if is_down(place)))
            ways = _ways(view, down)
            likely = ways * down.weights
            claims = np.array(holdings(down.size))[:, :, None] <= np.array(RANKS)
            truths = np.sort([card.rank for card in held])[:, None] <= np.array(RANKS)
            said, blind = (np.tensordot(each / each.sum(), claims, 1) for each in (likely, ways))
            yield from zip(said.flat, blind.flat, truths.flat, strict=True)


def _ways(view: SeatView, down: Range) -> Floats:
    """In how many ways each holding can be dealt from the cards that this seat has not seen."""
    seen, cards = view.ranks_seen, np.array(holdings(down.size))
    left = np.array([len(Suit) - seen[rank] for rank in (0, *RANKS)])
    ways = np.ones(len(cards))
    for place in range(down.size):
        before = (cards[:, :place] == cards[:, [place]]).sum(axis=1)
        ways *= np.maximum(left[cards[:, place]] - before, 0) / (before + 1)
    return ways


def calibration(
    hands: Iterable[Sequence[Hand]], among_experts: bool
) -> tuple[list[Bin], list[Bin]]:
    """A bin for each of `CLAIMS`: by the expert's ranges, and by ranges of any cards."""
    rows = [
        (number, *forecast)
        for number, played in enumerate(hands)
        for hand in played
        for forecast in forecasts(hand, among_experts)
    ]
    number, said, blind, truth = np.array(rows).T

    def near(claim: float, chances: Floats) -> Bin:
        kept = abs(chances - claim) <= NEAR
        gaps = np.bincount(number[kept].astype(int), (truth - chances)[kept])
        error = float(np.sqrt(len(gaps)) * gaps.std() / kept.sum())
        return Bin(float(chances[kept].mean()), float(truth[kept].mean()), error)

    return [near(claim, said) for claim in CLAIMS], [near(claim, blind) for claim in CLAIMS]


def main() -> None:
    rng = Random(SEED)
    hands = [turns(rng, TABLES[number % len(TABLES)]) for number in range(HANDS)]
    of_experts, blind = calibration(hands, among_experts=True)
    of_anyone, _ = calibration(hands, among_experts=False)
    print(f"{HANDS} hands of self-play: what a range said, and what happened")
    for name, bins in ("An expert's", of_experts), ("Anyone's", of_anyone), ("Any cards", blind):
        print(name, *(f"{b.said:.1%} {b.happened:.1%} ± {b.error:.1%}" for b in bins), sep=" | ")


if __name__ == "__main__":
    main()
