"""The time of a decision, beside the former expert's on the same turns."""

import time
from collections.abc import Callable
from random import Random
from statistics import fmean

from benchmarks.expert import TABLES, turns
from benchmarks.strength.former import FormerExpert
from razz_trainer.rules.seat_view import SeatView, view_of
from razz_trainer.strategy.bots.expert import expert_policy
from razz_trainer.strategy.coach.assessing import assess
from razz_trainer.strategy.reading.tracking import forget_readings

HANDS = 30


def _seconds(think: Callable[[SeatView], object], views: list[SeatView]) -> list[float]:
    forget_readings()
    found = []
    for view in views:
        began = time.process_time()
        think(view)
        found.append(time.process_time() - began)
    return found


def report() -> None:
    """One seat's turns, so that each also pays for reading what the others did since the last."""
    rng = Random(2026)
    with FormerExpert() as former:
        for seats in TABLES:
            ours, coach, theirs = [], [], []
            for number in range(HANDS + 1):
                played = turns(rng, seats)
                seat = played[-1].to_act
                assert seat is not None
                views = [view_of(hand, seat) for hand in played if hand.to_act == seat]
                laps = _seconds(expert_policy, views), _seconds(assess, views)
                before = []
                for view in views:
                    former(view)
                    before.append(former.last_seconds)
                if number:  # the first hand builds each one's tables
                    ours += laps[0]
                    coach += laps[1]
                    theirs += before
            for name, measure in ("mean", fmean), ("worst", max):
                now, advice, then = (1e3 * measure(each) for each in (ours, coach, theirs))
                print(
                    f"{seats} seats, {name} of {len(ours)} decisions: {now:.0f} ms, the coach "
                    f"{advice:.0f} ms, the former expert {then:.0f} ms; {now / then:.2f}x",
                    flush=True,
                )
