"""Streets, and what a bet costs on each."""

from dataclasses import dataclass
from enum import Enum, IntEnum, auto

FEWEST_SEATS, MOST_SEATS = 2, 8


class Street(IntEnum):
    """The value is the number of cards that a player holds."""

    THIRD = 3
    FOURTH = 4
    FIFTH = 5
    SIXTH = 6
    SEVENTH = 7


class SetupFault(Enum):
    NEGATIVE_ANTE = auto()
    NO_BRING_IN = auto()
    BRING_IN_TOO_LARGE = auto()
    BIG_BET_TOO_SMALL = auto()
    SEAT_COUNT = auto()
    EMPTY_STACK = auto()


class SetupError(ValueError):
    def __init__(self, fault: SetupFault) -> None:
        super().__init__(fault)
        self.fault = fault


@dataclass(frozen=True, slots=True)
class Stakes:
    """All in smallest chips. `decimals` is 2 where that chip is 0.01."""

    ante: int
    bring_in: int
    small_bet: int
    big_bet: int
    decimals: int = 0

    def __post_init__(self) -> None:
        if self.ante < 0:
            raise SetupError(SetupFault.NEGATIVE_ANTE)
        if self.bring_in <= 0:
            raise SetupError(SetupFault.NO_BRING_IN)
        if self.bring_in >= self.small_bet:
            raise SetupError(SetupFault.BRING_IN_TOO_LARGE)
        if self.big_bet < self.small_bet:
            raise SetupError(SetupFault.BIG_BET_TOO_SMALL)

    def bet(self, street: Street) -> int:
        """The size of a bet on this street (rule 12)."""
        return self.small_bet if street <= Street.FOURTH else self.big_bet


STANDARD_STAKES = Stakes(ante=2, bring_in=3, small_bet=10, big_bet=20)
