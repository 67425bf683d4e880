"""How seventh street is dealt when the cards run short (rule 7)."""

from dataclasses import dataclass
from enum import Enum, auto

from razz_trainer.rules.cards import DECK
from razz_trainer.rules.house import House

BURNS_BEFORE_SEVENTH = 3
# The burn itself, and the bottom card, which is never dealt.
SPARE_CARDS = 2


class LastCard(Enum):
    AS_USUAL = auto()
    BURNS_SHUFFLED_IN = auto()
    COMMUNITY = auto()
    COMMUNITY_WITH_BURNS_SHUFFLED_IN = auto()


@dataclass(frozen=True, slots=True)
class DeckRuling:
    way: LastCard
    stub: int
    players: int

    @property
    def community(self) -> bool:
        return self.way in (LastCard.COMMUNITY, LastCard.COMMUNITY_WITH_BURNS_SHUFFLED_IN)


def rule_last_card(house: House, dealt: int, players: int) -> DeckRuling:
    """Rule on how seventh street is dealt. `dealt` counts all players' cards, folded ones too."""
    stub = len(DECK) - dealt
    if not house.burns:
        way = LastCard.COMMUNITY if stub < players else LastCard.AS_USUAL
        return DeckRuling(way, stub, players)
    stub -= BURNS_BEFORE_SEVENTH
    if stub >= players + SPARE_CARDS:
        way = LastCard.AS_USUAL
    elif stub + BURNS_BEFORE_SEVENTH >= players + SPARE_CARDS:
        way = LastCard.BURNS_SHUFFLED_IN
    elif stub <= SPARE_CARDS:
        way = LastCard.COMMUNITY_WITH_BURNS_SHUFFLED_IN
    else:
        way = LastCard.COMMUNITY
    return DeckRuling(way, stub, players)
