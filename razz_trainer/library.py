"""The small library that other programs may rely on. docs/library.md describes it."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from io import StringIO

from razz_trainer.history.faults import RecordError
from razz_trainer.history.reader.hands import read_hands
from razz_trainer.history.replay import Replay
from razz_trainer.odds import on_demand
from razz_trainer.odds.checks import SpotError
from razz_trainer.odds.notation import read_spot
from razz_trainer.odds.spot import STANDARD_ERROR, Equity
from razz_trainer.odds.spot import Share as Share
from razz_trainer.rules.cards import CardError
from razz_trainer.rules.house import HOUSES
from razz_trainer.rules.lows import lowest, read_lows
from razz_trainer.rules.money import to_amount
from razz_trainer.rules.stakes import Street
from razz_trainer.text.cards import low_name
from razz_trainer.text.errors import card_error_text
from razz_trainer.text.hands.errors import record_error_text
from razz_trainer.text.language import _
from razz_trainer.text.names import player_names
from razz_trainer.text.odds import spot_error_text

LEAST_ERROR, MOST_ERROR = 0.00005, 0.1


class InputError(ValueError):
    """Its text is one line that names the cause."""

    def __init__(self, message: str) -> None:
        # The message may quote input that has line breaks in it.
        super().__init__(" ".join(message.splitlines()))


@dataclass(frozen=True, slots=True)
class RankedHand:
    best: str
    name: str


@dataclass(frozen=True, slots=True)
class Ranking:
    hands: tuple[RankedHand, ...]
    winners: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class ReplayedHand:
    id: str | None
    players: tuple[str, ...]
    bring_in: int | None
    first: dict[int, int]
    show_order: tuple[int, ...]
    pot: Decimal
    rake: Decimal
    won: tuple[Decimal, ...]
    stacks: tuple[Decimal | None, ...]


def rank(hands: Sequence[str]) -> Ranking:
    """Name the low of each hand, and say which win."""
    if isinstance(hands, str) or not hands:
        raise InputError(_("Give a list of one or more hands."))
    try:
        lows = read_lows(hands)
    except CardError as error:
        raise InputError(card_error_text(error)) from error
    named = tuple(RankedHand(str(low), low_name(low)) for low in lows)
    return Ranking(named, lowest(dict(enumerate(lows))))


def equity(
    hands: Sequence[str],
    dead: str = "",
    community: str | None = None,
    *,
    error: float = STANDARD_ERROR,
    seed: int | None = None,
) -> Equity:
    """Each hand's share of the pot: exact, or else sampled to the standard error `error`."""
    is_list = isinstance(hands, Sequence) and not isinstance(hands, str)
    if not (is_list and all(isinstance(hand, str) for hand in hands)):
        raise InputError(_("Give a list of two to eight hands, each as text."))
    if not isinstance(dead, str) or not isinstance(community, str | None):
        raise InputError(_("Give the dead cards and the community card as text."))
    if not (isinstance(error, int | float) and LEAST_ERROR <= error <= MOST_ERROR):
        raise InputError(_("The standard error must be from 0.00005 to 0.1."))
    try:
        spot = read_spot(hands, dead, community or "")
    except SpotError as fault:
        raise InputError(spot_error_text(fault)) from fault
    return on_demand.equity(spot, error=error, seed=seed)


def replay(text: str, rules: str | None = None) -> list[ReplayedHand]:
    """Check the Razz hands in the text of a hand history, and give their results."""
    if rules is not None and rules.lower() not in HOUSES:
        message = _("“{name}” is not a set of house rules. Choose from {names}.")
        raise InputError(message.format(name=rules, names=", ".join(HOUSES)))
    house = HOUSES[rules.lower()] if rules else None
    hands = []
    try:
        for found in read_hands(StringIO(text, newline=""), house):
            if found.error:
                message = record_error_text(found.error)
                raise InputError(message if found.name is None else f"[{found.name}] {message}")
            if found.result:
                hands.append(facts_of(found.result))
    except RecordError as error:
        raise InputError(record_error_text(error)) from error
    return hands


def facts_of(result: Replay) -> ReplayedHand:
    hand, decimals = result.hand, result.hand.stakes.decimals
    first = hand.first_actors
    return ReplayedHand(
        id=result.record.id,
        players=tuple(player_names(result.record)),
        bring_in=first.pop(Street.THIRD, None),
        first={street.value: seat for street, seat in first.items()},
        show_order=hand.show_order,
        pot=to_amount(hand.pot, decimals),
        rake=to_amount(result.rake, decimals),
        won=tuple(to_amount(chips, decimals) for chips in result.won),
        stacks=tuple(None if s is None else to_amount(s, decimals) for s in result.stacks),
    )
