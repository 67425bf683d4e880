"""The marks that the table, the options of a question and the gauges share."""

from enum import Enum, auto


class Mark(Enum):
    """How a seat or a card is singled out. Each has a sign as well as a colour."""

    NONE = auto()
    TO_ACT = auto()
    PICKED = auto()
    RIGHT = auto()
    WRONG = auto()
    MISSED = auto()  # right, but left out by the user
    WINNER = auto()
