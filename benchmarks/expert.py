"""The expert in self-play: how well its ranges are calibrated, and how long a decision takes."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean, quantiles

import numpy as np
from numpy.typing import NDArray

from razz_trainer.odds.ranges import Range, holdings
from razz_trainer.rules.cards import RANKS, Suit, known
from razz_trainer.rules.events import Move
from razz_trainer.rules.hand import Hand, is_down
from razz_trainer.rules.play.dealer import play_out, shuffled
from razz_trainer.rules.play.engine import start
from razz_trainer.rules.seat_view import SeatView, view_of
from razz_trainer.rules.stakes import STANDARD_STAKES
from razz_trainer.rules.steps import Play
from razz_trainer.strategy.bots.roster import BOTS, bot_named
from razz_trainer.strategy.coach.assessing import assess
from razz_trainer.strategy.reading.styles import EXPERT, styles_of
from razz_trainer.strategy.reading.tracking import forget_readings, read

SEED = 2026
TABLES = (2, 3, 6, 8)
HANDS = 2000
TIMED_HANDS = 60
CLAIMS = (0.1, 0.3, 0.5, 0.7, 0.9)
NEAR = 0.05

Floats = NDArray[np.float64]


@dataclass(frozen=True, slots=True)
class Bin:
    """The forecasts that were near one figure."""

    said: float
    happened: float
    error: float  # of the gap between the two, by hand, as one hand's forecasts go together


def turns(rng: Random, seats: int) -> list[Hand]:
    """Each turn of one hand between experts, as they play in the arena."""
    seen = []

    def decide(hand: Hand) -> Play:
        assert hand.to_act is not None
        seen.append(hand)
        return bot_named(EXPERT, quick=True)(view_of(hand, hand.to_act), rng)

    play_out(start(STANDARD_STAKES, [2000] * seats), shuffled(rng), decide)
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


def _times(label: str, seconds: list[float]) -> None:
    mean, most, worst = fmean(seconds), quantiles(seconds, n=100)[-1], max(seconds)
    print(f"{label}: mean {mean * 1e3:.1f} ms, 99% {most * 1e3:.1f} ms, most {worst * 1e3:.1f} ms")


def _time_decisions(rng: Random, seats: int) -> None:
    """One seat's turns, so that each also pays for reading what the others did since the last."""
    deciding: list[float] = []
    assessing: list[float] = []
    jobs: list[tuple[Callable[[SeatView], object], list[float]]] = [
        (lambda view: BOTS["expert"](view, rng), deciding),
        (assess, assessing),
    ]
    for _ in range(TIMED_HANDS):
        played = turns(rng, seats)
        seat = played[-1].to_act
        assert seat is not None
        views = [view_of(hand, seat) for hand in played if hand.to_act == seat]
        for job, seconds in jobs:
            forget_readings()
            for view in views:
                began = time.process_time()
                job(view)
                seconds.append(time.process_time() - began)
    _times(f"{seats} seats, a decision", deciding)
    _times(f"{seats} seats, the coach's assessment", assessing)


def main() -> None:
    rng = Random(SEED)
    hands = [turns(rng, TABLES[number % len(TABLES)]) for number in range(HANDS)]
    of_experts, blind = calibration(hands, among_experts=True)
    of_anyone, _ = calibration(hands, among_experts=False)
    print(f"{HANDS} hands of self-play: what a range said, and what happened")
    for name, bins in ("An expert's", of_experts), ("Anyone's", of_anyone), ("Any cards", blind):
        print(name, *(f"{b.said:.1%} {b.happened:.1%} ± {b.error:.1%}" for b in bins), sep=" | ")
    for seats in TABLES:
        _time_decisions(rng, seats)


if __name__ == "__main__":
    main()
