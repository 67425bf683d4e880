"""What can be wrong with a file or a record."""

from enum import Enum, auto

from razz_trainer.rules.cards import CardError
from razz_trainer.rules.refusals import Refusal
from razz_trainer.rules.stakes import SetupError


class Fault(Enum):
    # A whole file
    UNREADABLE = auto()
    TOO_LARGE = auto()
    NOT_TEXT = auto()
    NOT_TOML = auto()
    NO_HANDS = auto()
    # The form of one hand
    MISSING_FIELD = auto()
    NOT_A_LIST = auto()
    WRONG_LENGTH = auto()
    NOT_AN_AMOUNT = auto()
    NOT_AN_ACTION = auto()
    TOO_MANY_ACTIONS = auto()
    BAD_CARD = auto()
    BAD_SETUP = auto()
    # Its play
    UNEQUAL_ANTES = auto()
    ILLEGAL_ACTION = auto()
    STOPS_IN_DEAL = auto()
    STOPS_IN_BETTING = auto()
    WINNER_UNKNOWN = auto()
    WRONG_STACKS = auto()


class RecordError(ValueError):
    def __init__(
        self,
        fault: Fault,
        where: str = "",
        *,
        detail: str = "",
        seat: int | None = None,
        reason: Refusal | CardError | SetupError | None = None,
    ) -> None:
        """`where` is the field or the action at fault, as the file writes it."""
        super().__init__(fault, where)
        self.fault = fault
        self.where = where
        self.detail = detail
        self.seat = seat
        self.reason = reason
