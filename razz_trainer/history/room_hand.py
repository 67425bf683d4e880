"""What a room's text states about one hand, before any of it is checked."""

from dataclasses import dataclass, field
from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple

from razz_trainer.history.faults import Fault, RecordError
from razz_trainer.rules.cards import Card


class Verb(Enum):
    ANTE = auto()
    STREET = auto()  # its amount is the street's number
    DEAL = auto()
    BRING_IN = auto()
    FOLD = auto()
    CHECK = auto()
    CALL = auto()
    WAGER = auto()  # its amount is the total for the street
    RETURN = auto()
    SHOW = auto()
    MUCK = auto()
    COLLECT = auto()


class Entry(NamedTuple):
    place: int  # among the hand's lines
    text: str
    verb: Verb
    name: str
    amount: Decimal = Decimal(0)
    cards: tuple[Card, ...] = ()
    all_in: bool = False

    def fault(self, fault: Fault = Fault.CONTRADICTION, detail: str = "") -> RecordError:
        return RecordError(fault, self.text, detail=detail, line=self.place)


@dataclass(slots=True)
class RoomHand:
    number: str
    small_bet: Decimal
    big_bet: Decimal
    sorts_down_cards: bool
    seats: dict[str, tuple[int, Decimal]] = field(default_factory=dict)  # the number and the stack
    entries: list[Entry] = field(default_factory=list)
    total: Entry | None = None
    rake: Decimal = Decimal(0)
    outcomes: dict[str, Entry] = field(default_factory=dict)  # each player's line in the summary
    extras: dict[str, object] = field(default_factory=dict)

    def all(self, *verbs: Verb) -> list[Entry]:
        return [entry for entry in self.entries if entry.verb in verbs]
