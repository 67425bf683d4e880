"""Cards that make a dealer's call hard, in a hand or in a deal that is still to come."""

from collections.abc import Collection, Sequence

from razz_trainer.drills.betting.first_actor import FirstActorDrill, OpenerTrap
from razz_trainer.rules.cards import Card, known
from razz_trainer.rules.hand import BOARD, Hand
from razz_trainer.rules.lows import LOW_SIZE, Kind, best_low, deciding_place
from razz_trainer.rules.opening import rule_bring_in
from razz_trainer.rules.position import Player, Position, position_of
from razz_trainer.rules.stakes import Street
from razz_trainer.staging.decks import Hands

_THIRD_CARD = 2


def is_close(hands: Collection[Sequence[Card]]) -> bool:
    """Whether the best two lows are equal, or part only after their second cards."""
    best, second, *_ = sorted(map(best_low, hands))
    place = deciding_place(best, second) if best.kind is Kind.NO_PAIR else None
    return best == second or place in range(_THIRD_CARD, LOW_SIZE)


def is_paired(board: Sequence[Card | None]) -> bool:
    return best_low(known(tuple(board))).kind is not Kind.NO_PAIR


def has_open_pair(hand: Hand) -> bool:
    """Whether a pair shows on fourth street, where in Stud it would allow the big bet."""
    return hand.street is Street.FOURTH and _shows_pair(hand)


def has_misleading_pair(hand: Hand) -> bool:
    """Whether a pair on a board makes the wrong seat look first to act."""
    return _shows_pair(hand) and _pair_misleads(position_of(hand))


def will_have_misleading_pair(hands: Hands, street: Street, staying: Collection[int]) -> bool:
    players = (Player(cards[:street], seat not in staying) for seat, cards in enumerate(hands))
    return _pair_misleads(Position(street, tuple(players)))


def has_tied_doors(hands: Hands) -> bool:
    """Whether only the suits decide the bring-in."""
    doors = {seat: cards[BOARD.start] for seat, cards in enumerate(hands)}
    return bool(rule_bring_in(doors, doors).tied)


def _shows_pair(hand: Hand) -> bool:
    return any(is_paired(hand.seats[seat].board) for seat in hand.live)


def _pair_misleads(position: Position) -> bool:
    return OpenerTrap.PAIR in FirstActorDrill().traps_in(position)
