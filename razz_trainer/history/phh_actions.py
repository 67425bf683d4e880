"""PHH's notation for one step, such as `p1 cbr 20`."""

import re
from decimal import Decimal
from functools import lru_cache

from razz_trainer.history.faults import HistoryFault, RecordError
from razz_trainer.rules.cards import CardError, Cards, parse_recorded_cards, write_cards
from razz_trainer.rules.money import is_amount, to_amount, to_chips
from razz_trainer.rules.steps import (
    BringIn,
    CheckOrCall,
    Deal,
    DealCommunity,
    Fold,
    Muck,
    Show,
    Step,
    WagerTo,
)

_PLAYER = re.compile(r"p([0-9]{1,3})")
_WORDS = {BringIn: "pb", Fold: "f", CheckOrCall: "cc", Muck: "sm"}
_NUMBER = re.compile(r"[0-9]+(\.[0-9]*)?|\.[0-9]+")


def _words_of(action: str) -> list[str]:
    return action.partition("#")[0].lower().split()


@lru_cache(maxsize=256)
def amount_in(action: str) -> Decimal | None:
    match _words_of(action):
        case [_, "cbr", number]:
            if _NUMBER.fullmatch(number) and is_amount(Decimal(number)):
                return Decimal(number)
            raise RecordError(HistoryFault.NOT_AN_AMOUNT, action, detail=number)
    return None


# Most actions are the same few hundred, hand after hand.
@lru_cache(maxsize=4096)
def read_action(action: str, decimals: int) -> Step:
    match _words_of(action):
        case ["d", "dh", player, *words] if words:
            return Deal(_seat(player, action), _cards(words, action))
        case ["d", "db", *words] if len(cards := _cards(words, action)) == 1:
            return DealCommunity(cards[0])
        case [player, "pb"]:
            return BringIn(_seat(player, action))
        case [player, "f"]:
            return Fold(_seat(player, action))
        case [player, "cc"]:
            return CheckOrCall(_seat(player, action))
        case [player, "cbr", _] if (amount := amount_in(action)) is not None:
            return WagerTo(_seat(player, action), to_chips(amount, decimals))
        case [player, "sm"]:
            return Muck(_seat(player, action))
        case [player, "sm", *words]:
            return Show(_seat(player, action), _cards(words, action))
    raise RecordError(HistoryFault.NOT_AN_ACTION, action)


def _seat(player: str, action: str) -> int:
    match = _PLAYER.fullmatch(player)
    if not match:
        raise RecordError(HistoryFault.NOT_AN_ACTION, action)
    return int(match[1]) - 1


def _cards(words: list[str], action: str) -> Cards:
    try:
        return parse_recorded_cards(" ".join(words))
    except CardError as error:
        raise RecordError(HistoryFault.BAD_CARD, action, reason=error) from error


def write_action(step: Step, decimals: int) -> str:
    if isinstance(step, DealCommunity):
        return f"d db {write_cards((step.card,))}"
    player = f"p{step.seat + 1}"
    if isinstance(step, Deal):
        return f"d dh {player} {write_cards(step.cards)}"
    if isinstance(step, WagerTo):
        return f"{player} cbr {to_amount(step.amount, decimals):f}"
    if isinstance(step, Show):
        return f"{player} sm {write_cards(step.cards) or '-'}"
    return f"{player} {_WORDS[type(step)]}"
