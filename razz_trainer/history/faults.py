"""What can be wrong with a file or a record."""

from enum import Enum, auto

from razz_trainer.history.record import Record
from razz_trainer.rules.cards import CardError
from razz_trainer.rules.refusals import Refusal
from razz_trainer.rules.stakes import SetupError


class HistoryFault(Enum):
    # A whole file
    UNREADABLE = auto()
    TOO_LARGE = auto()
    NOT_TEXT = auto()
    OTHER_KIND = auto()
    NO_HANDS = auto()
    OTHER_ROOM = auto()
    OTHER_LANGUAGE = auto()
    TOURNAMENT_SUMMARY = auto()
    FOLDER_TOO_DEEP = auto()
    TOO_MANY_FILES = auto()
    # The form of one hand
    HAND_TOO_LONG = auto()
    NESTED_TOO_DEEP = auto()
    NOT_TOML = auto()
    MIXED_ENCODING = auto()
    MISSING_FIELD = auto()
    NOT_A_LIST = auto()
    WRONG_LENGTH = auto()
    NOT_AN_AMOUNT = auto()
    NOT_AN_ACTION = auto()
    TOO_MANY_ACTIONS = auto()
    BAD_CARD = auto()
    BAD_SETUP = auto()
    BAD_VARIANT = auto()
    BAD_DATE = auto()
    AMBIGUOUS_DATE = auto()
    IMPOSSIBLE_DATE = auto()
    # A room's text
    NO_HEADER = auto()
    BAD_HEADER = auto()
    BAD_LINE = auto()
    CANCELLED = auto()
    CUT_OFF = auto()
    NO_SEATS = auto()
    NO_WINNER = auto()
    NO_CARD = auto()
    NO_OUTCOME = auto()
    NOT_DEALT_IN = auto()
    CONTRADICTION = auto()
    WRONG_AMOUNT = auto()
    NOT_PAID_OUT = auto()
    WRONG_WINNER = auto()
    # Its play
    UNEQUAL_ANTES = auto()
    ILLEGAL_ACTION = auto()
    STOPS_IN_DEAL = auto()
    STOPS_IN_BETTING = auto()
    WINNER_UNKNOWN = auto()
    WRONG_STACKS = auto()
    WRONG_WINNINGS = auto()
    # The turn at which it stops
    FINISHED = auto()
    BETTING_OVER = auto()
    CARD_DUE = auto()
    DOWN_CARDS_UNKNOWN = auto()
    UP_CARDS_UNKNOWN = auto()
    STAKES_UNKNOWN = auto()


class RecordError(ValueError):
    def __init__(
        self,
        fault: HistoryFault,
        where: str = "",
        *,
        detail: str = "",
        limit: int = 0,
        seat: int | None = None,
        reason: Refusal | CardError | SetupError | None = None,
        step: int | None = None,
        line: int = 0,
    ) -> None:
        """`where` is the field or the action at fault, as the file writes it."""
        super().__init__(fault, where)
        self.fault = fault
        self.where = where
        self.detail = detail
        self.limit = limit  # the one that was passed
        self.seat = seat
        self.reason = reason
        self.step = step  # its place among the record's steps
        self.line = line  # within the hand, from 0
        self.record: Record | None = None  # once the hand has been read that far
