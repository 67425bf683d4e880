"""What a selection of hands says about the user's play. Every figure has its sample size."""

from dataclasses import dataclass
from itertools import accumulate

from razz_trainer.rules.stakes import Street
from razz_trainer.store.hands import hand_totals
from razz_trainer.store.hands.hand_totals import LeakTotal, Rate
from razz_trainer.store.hands.selection import Selection
from razz_trainer.store.profile import Profile

_MOST_POINTS = 120


@dataclass(frozen=True, slots=True)
class HandFigures:
    hands: int
    big_bets: float
    curve: tuple[tuple[int, float], ...]  # the big bets won after this many hands, from none
    entered: Rate
    stole: Rate
    defended: Rate
    folds: dict[Street, Rate]  # of the hands that reached each street
    leaks: tuple[LeakTotal, ...]
    graded: int


def figures_of(profile: Profile, selection: Selection) -> HandFigures:
    totals = list(accumulate(hand_totals.results_in_order(profile, selection), initial=0.0))
    hands = len(totals) - 1
    points = max(min(hands, _MOST_POINTS), 1)
    places = sorted({hands * point // points for point in range(points + 1)})
    rates, endings = hand_totals.rates(profile, selection), hand_totals.endings(profile, selection)
    folds = {
        street: Rate(
            endings[street].times if street in endings else 0,
            sum(ended.chances for reached, ended in endings.items() if reached >= street),
        )
        for street in Street
    }
    return HandFigures(
        hands=hands,
        big_bets=totals[-1],
        curve=tuple((place, totals[place]) for place in places),
        entered=rates["entered"],
        stole=rates["stole"],
        defended=rates["defended"],
        folds=folds,
        leaks=tuple(hand_totals.leaks(profile, selection)),
        graded=rates["graded"].times,
    )
