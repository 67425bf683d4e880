"""PHH's notation for one step, such as `p1 cbr 20`."""

import re
from decimal import Decimal

from razz_trainer.history.faults import Fault, RecordError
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
_NUMBER = re.compile(r"[0-9]+(\.[0-9]*)?|\.[0-9]+")


def words_of(action: str) -> list[str]:
    """Empty for an action that is only a comment."""
    return action.partition("#")[0].lower().split()


def amount_in(action: str) -> Decimal | None:
    match words_of(action):
        case [_, "cbr", number]:
            if _NUMBER.fullmatch(number) and is_amount(Decimal(number)):
                return Decimal(number)
            raise RecordError(Fault.NOT_AN_AMOUNT, action, detail=number)
    return None


def read_action(action: str, decimals: int) -> Step:
    match words_of(action):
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
    raise RecordError(Fault.NOT_AN_ACTION, action)


def _seat(player: str, action: str) -> int:
    match = _PLAYER.fullmatch(player)
    if not match:
        raise RecordError(Fault.NOT_AN_ACTION, action)
    return int(match[1]) - 1


def _cards(words: list[str], action: str) -> Cards:
    try:
        return parse_recorded_cards(" ".join(words))
    except CardError as error:
        raise RecordError(Fault.BAD_CARD, action, reason=error) from error


def write_action(step: Step, decimals: int) -> str:
    if isinstance(step, DealCommunity):
        return f"d db {write_cards((step.card,))}"
    player = f"p{step.seat + 1}"
    match step:
        case Deal():
            return f"d dh {player} {write_cards(step.cards)}"
        case BringIn():
            return f"{player} pb"
        case Fold():
            return f"{player} f"
        case CheckOrCall():
            return f"{player} cc"
        case WagerTo():
            return f"{player} cbr {to_amount(step.amount, decimals):f}"
        case Show():
            return f"{player} sm {write_cards(step.cards) or '-'}"
        case Muck():
            return f"{player} sm"
