"""Why a step is not allowed."""

from dataclasses import dataclass
from enum import Enum, auto

from razz_trainer.rules.cards import Card
from razz_trainer.rules.opening import Opening
from razz_trainer.rules.short_deck import DeckRuling


class Why(Enum):
    NO_SUCH_SEAT = auto()
    HAND_OVER = auto()
    OUT_OF_HAND = auto()
    DEAL_UNFINISHED = auto()
    BETTING_UNFINISHED = auto()
    ALL_CARDS_OUT = auto()
    TOO_MANY_CARDS = auto()
    DUPLICATE_CARD = auto()
    COMMUNITY_TOO_EARLY = auto()
    COMMUNITY_NOT_NEEDED = auto()
    COMMUNITY_NEEDED = auto()
    WRONG_OPENER = auto()
    OUT_OF_TURN = auto()
    ROUND_OVER = auto()
    NO_OPTION_FOR_BRING_IN = auto()
    NOBODY_TO_BET_AGAINST = auto()
    MUST_BRING_IN = auto()
    CANNOT_CHECK_BRING_IN = auto()
    NO_BRING_IN_DUE = auto()
    WRONG_SIZE = auto()
    WRONG_COMPLETION = auto()
    WRONG_SIZE_AFTER_HALF = auto()
    WRONG_SIZE_AFTER_SHORT = auto()
    NOT_ENOUGH_CHIPS = auto()
    CAPPED = auto()
    NOT_REOPENED = auto()
    NOBODY_CAN_CALL = auto()
    SHOWDOWN_TOO_EARLY = auto()
    NOT_THEIR_CARD = auto()


_RULES = {
    Why.NO_SUCH_SEAT: 5,
    Why.HAND_OVER: 15,
    Why.OUT_OF_HAND: 15,
    Why.DEAL_UNFINISHED: 6,
    Why.BETTING_UNFINISHED: 15,
    Why.ALL_CARDS_OUT: 6,
    Why.TOO_MANY_CARDS: 6,
    Why.DUPLICATE_CARD: 5,
    Why.COMMUNITY_TOO_EARLY: 7,
    Why.COMMUNITY_NOT_NEEDED: 7,
    Why.COMMUNITY_NEEDED: 7,
    Why.OUT_OF_TURN: 5,
    Why.ROUND_OVER: 15,
    Why.NO_OPTION_FOR_BRING_IN: 14,
    Why.NOBODY_TO_BET_AGAINST: 15,
    Why.MUST_BRING_IN: 9,
    Why.CANNOT_CHECK_BRING_IN: 9,
    Why.NO_BRING_IN_DUE: 9,
    Why.WRONG_SIZE: 12,
    Why.WRONG_COMPLETION: 13,
    Why.WRONG_SIZE_AFTER_HALF: 17,
    Why.WRONG_SIZE_AFTER_SHORT: 18,
    Why.NOT_ENOUGH_CHIPS: 20,
    Why.NOT_REOPENED: 18,
    Why.NOBODY_CAN_CALL: 16,
    Why.SHOWDOWN_TOO_EARLY: 21,
    Why.NOT_THEIR_CARD: 23,
}


@dataclass(frozen=True, slots=True)
class Refusal:
    why: Why
    seat: int | None = None  # the seat that the reason is about
    amount: int = 0  # the right amount, or the cap
    card: Card | None = None
    opening: Opening | None = None
    deck: DeckRuling | None = None

    @property
    def rule(self) -> int | None:
        """The numbered rule, or None for a house rule."""
        if self.opening is None:
            return _RULES.get(self.why)
        if self.opening.holder != self.opening.seat:
            return 11
        return 8 if self.opening.street == 3 else 10


class IllegalStep(ValueError):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
