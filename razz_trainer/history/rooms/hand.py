"""What a room states about one hand, before any of it is checked."""

from dataclasses import dataclass, field
from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple

from razz_trainer.history.faults import HistoryFault, RecordError
from razz_trainer.rules.cards import Cards


class Verb(Enum):
    ANTE = auto()
    STREET = auto()  # its amount is the street's number, and its card the community card
    DEAL = auto()  # its last card is the new one
    BRING_IN = auto()
    FOLD = auto()  # with any cards that it shows
    CHECK = auto()
    CALL = auto()  # its amount is what is added
    CALL_TO = auto()  # its amount is the total for the street
    WAGER = auto()  # so is this one's
    RETURN = auto()
    SHOW = auto()
    MUCK = auto()
    COLLECT = auto()
    CASH_OUT = auto()  # the hand is sold to the room, which takes what it wins
    NET = auto()  # its amount is what the player won or lost in all


class RoomLine(NamedTuple):
    place: int  # among the hand's lines
    text: str
    verb: Verb
    name: str
    amount: Decimal = Decimal(0)
    cards: Cards = ()
    all_in: bool = False

    def fault(
        self, fault: HistoryFault = HistoryFault.CONTRADICTION, detail: str = ""
    ) -> RecordError:
        return RecordError(fault, self.text, detail=detail, line=self.place)


@dataclass(slots=True)
class RoomHand:
    number: str
    limits: tuple[Decimal, Decimal] | None  # None if only the bets tell
    extras: dict[str, object] = field(default_factory=dict)
    sorts_down_cards: bool = False
    seats: dict[str, tuple[int, Decimal]] = field(default_factory=dict)  # the number and the stack
    entries: list[RoomLine] = field(default_factory=list)
    total: RoomLine | None = None  # the pot, if the room gives it
    rake: Decimal | None = None  # None if it is whatever nobody collects
    outcomes: dict[str, RoomLine] = field(default_factory=dict)  # each player's line in the summary
    length: int = 1  # in lines

    def all(self, *verbs: Verb) -> list[RoomLine]:
        return [entry for entry in self.entries if entry.verb in verbs]

    def seat(self, name: str, number: int, stack: Decimal, text: str) -> None:
        if name in self.seats or any(number == taken for taken, _stack in self.seats.values()):
            raise RecordError(HistoryFault.CONTRADICTION, text)
        self.seats[name] = number, stack
