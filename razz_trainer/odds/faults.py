"""Why a spot cannot be worked out. `text.odds` words each cause."""

from enum import Enum, auto


class SpotFault(Enum):
    TOO_FEW_PLAYERS = auto()
    TOO_MANY_PLAYERS = auto()
    EMPTY_HAND = auto()
    TOO_MANY_CARDS = auto()
    NO_ROOM_FOR_COMMUNITY = auto()
    DECK_TOO_SHORT = auto()
    FIFTH_OF_A_RANK = auto()
    NOT_ONE_COMMUNITY_CARD = auto()
    BRACKETS = auto()
    NOT_A_HOLDING = auto()
    SUIT_IN_RANGE = auto()
    MIXED_SIZES = auto()
    BAD_WEIGHT = auto()
    EMPTY_RANGE = auto()
    RANGE_BLOCKED = auto()
    RANGES_CLASH = auto()


class SpotError(ValueError):
    """`text` is the input at fault, and `player` the index of its hand, where either is known."""

    def __init__(self, fault: SpotFault, text: str = "", player: int | None = None) -> None:
        super().__init__(fault, text, player)
        self.fault = fault
        self.text = text
        self.player = player
