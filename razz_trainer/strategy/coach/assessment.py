"""What the solver makes of a turn, as plain data. Importing this does not load NumPy."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from razz_trainer.odds.ranges import Range
from razz_trainer.rules.play.intent import Intent
from razz_trainer.solver.turn import Gist, Part

if TYPE_CHECKING:
    from razz_trainer.strategy.reading.tracking import Path

_KEYS = ("GIVE_UP", "STAY", "WAGER")  # of each `Intent` in a stored question


class Answers(NamedTuple):
    """How the opponents would answer. A worse hand is one that the user's is favoured over."""

    # The chances after a wager.
    all_fold: float
    worse_pays: float
    better_pays: float
    better_folds: float
    bet_behind: float  # and after a check


@dataclass(frozen=True, slots=True)
class Assessment:
    ranges: Mapping[int, Range]  # of each opponent who is still in the hand
    equity: float  # against those ranges, if all saw the showdown
    price: float  # the share of the pot that staying costs now; 0 for a check
    needed: float  # the equity that staying takes, with the betting still to come
    policy: Mapping[Intent, float]  # how often the solution makes each play that is open
    values: Mapping[Intent, float]  # of each, in big bets, with a fold at 0
    exact: bool  # whether it was solved to the showdown, with nothing fitted or pruned
    # A question that was stored without these two is explained without them.
    beaten_by: Mapping[int, float]  # by opponent: their equity, were they the only one
    answers: Answers | None
    # Heads-up. A stored question keeps only the gist.
    gist: Gist | None = None
    path: "Path | None" = field(default=None, compare=False)


def assessment_to_json(assessment: Assessment) -> dict[str, Any]:
    """An assessment as it is stored. Its ranges are rounded, since every answer stores them."""
    return {
        "ranges": [
            [seat, each.size, [float(f"{weight:.3g}") for weight in each.weights]]
            for seat, each in assessment.ranges.items()
        ],
        "figures": [assessment.equity, assessment.price, assessment.needed],
        "plays": {
            _KEYS[i]: [often, assessment.values[i]] for i, often in assessment.policy.items()
        },
        "exact": assessment.exact,
        "beaten_by": [list(each) for each in assessment.beaten_by.items()],
        "answers": assessment.answers and list(assessment.answers),
        "gist": json.loads(json.dumps(assessment.gist)),  # lists, as it will be read back
    }


def assessment_from_json(stored: Mapping[str, Any]) -> Assessment:
    equity, price, needed = stored["figures"]
    gist = None
    if stored["gist"]:
        facing_bet, *rest = stored["gist"]
        value, bluff, going_on = (Part(share, fits, tuple(low)) for share, fits, low in rest[:3])
        gist = Gist(facing_bet, value, bluff, going_on, *rest[3:])
    return Assessment(
        {seat: Range(size, tuple(weights)) for seat, size, weights in stored["ranges"]},
        *(equity, price, needed),
        {Intent(_KEYS.index(name)): often for name, (often, _value) in stored["plays"].items()},
        {Intent(_KEYS.index(name)): value for name, (_often, value) in stored["plays"].items()},
        stored.get("exact", gist is not None),
        dict(stored.get("beaten_by", ())),
        Answers(*stored["answers"]) if stored.get("answers") else None,
        gist,
    )
