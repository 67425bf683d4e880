"""The stakes and the stacks with which a staged hand begins."""

from collections.abc import Sequence
from random import Random

from razz_trainer.rules.cards import Card
from razz_trainer.rules.house import House
from razz_trainer.rules.play.dealer import shuffled
from razz_trainer.rules.play.engine import start
from razz_trainer.rules.stakes import STANDARD_STAKES, Stakes
from razz_trainer.staging.stage import Stage

WHOLE_STAKES = (
    STANDARD_STAKES,
    Stakes(1, 2, 6, 12),
    Stakes(3, 5, 20, 40),
    Stakes(5, 10, 30, 60),
)
CENT_STAKES = (Stakes(5, 50, 100, 200, 2), Stakes(25, 75, 200, 400, 2), Stakes(10, 25, 50, 100, 2))
_NICKEL = 5


def some_stakes(rng: Random, *, cents: bool = False, either: bool = False) -> Stakes:
    """Pick stakes at random: in whole chips by default, in `cents`, or of `either` kind."""
    usual = CENT_STAKES if cents else WHOLE_STAKES
    return rng.choice(WHOLE_STAKES + CENT_STAKES if either else usual)


def deep_table(
    rng: Random,
    house: House,
    stakes: Stakes,
    seats: int,
    deck: Sequence[Card] = (),
    big_bets: range = range(30, 61),
) -> Stage:
    """A stage with the antes in, and each stack drawn at random from `big_bets`."""
    stacks = [rng.choice(big_bets) * stakes.big_bet for _seat in range(seats)]
    return Stage(start(stakes, stacks, house), rng, deck)


def steered_table(
    rng: Random, house: House, stakes: Stakes, seats: int, deck: Sequence[Card] = ()
) -> Stage:
    """A stage for `steered` players, who raise too seldom to need the deepest stacks."""
    return deep_table(rng, house, stakes, seats, deck or shuffled(rng), range(20, 41))


def amounts_between(stakes: Stakes, above: int, below: int) -> list[int]:
    """The plausible sizes of a short stack, strictly between `above` and `below`."""
    step = _NICKEL if stakes.decimals else 1
    return list(range(above - above % step + step, below, step))
