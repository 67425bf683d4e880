"""A problem from hands and amounts as they are typed. Importing this does not load NumPy."""

from collections import Counter
from enum import Enum, auto
from itertools import combinations

from razz_trainer.odds.checks import cards_held, check, shares_seventh
from razz_trainer.odds.ranges import Range, Ranks
from razz_trainer.odds.spot import Holder, Spot
from razz_trainer.rules.cards import Card, Suit
from razz_trainer.rules.hand import Round
from razz_trainer.rules.opening import rule_bring_in, rule_first_to_act
from razz_trainer.rules.stakes import STANDARD_STAKES, Street
from razz_trainer.solver.problem import (
    SMALL_BET,
    USUAL_CAP,
    Problem,
    board_size,
    chips,
    street_start,
)

HIGHEST_CAP = 10
# In big bets.
LEAST_POT, MOST_POT = 0.1, 1000
USUAL_ANTE = STANDARD_STAKES.ante / STANDARD_STAKES.big_bet
USUAL_BRING_IN = STANDARD_STAKES.bring_in / STANDARD_STAKES.big_bet


class ProblemFault(Enum):
    NOT_HEADS_UP = auto()
    TOO_FEW_CARDS = auto()
    UNEQUAL_HANDS = auto()
    NO_BOARD = auto()
    COMMUNITY_TO_COME = auto()
    BAD_POT = auto()
    BAD_STACK = auto()
    BAD_CAP = auto()
    BAD_BRING_IN = auto()


class ProblemError(ValueError):
    def __init__(self, fault: ProblemFault, player: int = 0) -> None:
        super().__init__(fault, player)
        self.fault, self.player = fault, player


def street_of(spot: Spot) -> Street:
    """The spot's street. Raises `SpotError` or `ProblemError` unless the spot is one to solve."""
    if len(spot.players) != 2:
        raise ProblemError(ProblemFault.NOT_HEADS_UP)
    check(spot)
    sizes = [cards_held(player) + (spot.community is not None) for player in spot.players]
    for number, size in enumerate(sizes):
        if size < (Street.THIRD if spot.community is None else Street.SEVENTH):
            raise ProblemError(ProblemFault.TOO_FEW_CARDS, number)
    if sizes[0] != sizes[1]:
        raise ProblemError(ProblemFault.UNEQUAL_HANDS)
    street = Street(sizes[0])
    for number, player in enumerate(spot.players):
        if len(player.known) < board_size(street):
            raise ProblemError(ProblemFault.NO_BOARD, number)
    if street is not Street.SEVENTH and shares_seventh(spot):
        raise ProblemError(ProblemFault.COMMUNITY_TO_COME)
    return street


def first_at_a_table(spot: Spot, on_a_tie: int = 0) -> int:
    """The player who would act first: the bring-in, or later the lower board."""
    street = street_of(spot)
    boards = {
        number: list(map(Card, player.known[-board_size(street) :], Suit))
        for number, player in enumerate(spot.players)
    }
    if street is Street.THIRD:
        return rule_bring_in({number: board[0] for number, board in boards.items()}, boards).seat
    ruling = rule_first_to_act(street, boards, boards.keys())
    return on_a_tie if ruling.tied else ruling.seat


def typed_problem(
    spot: Spot,
    pot: float,
    stack: float | None = None,
    cap: int = USUAL_CAP,
    first: int = 0,
    bring_in: float = USUAL_BRING_IN,
) -> Problem:
    """A street from its start. Amounts are in big bets, and `stack` is the shorter, if not deep."""
    street = street_of(spot)
    if not (0 if street is Street.THIRD else LEAST_POT) <= pot <= MOST_POT:
        raise ProblemError(ProblemFault.BAD_POT)
    if not 1 <= cap <= HIGHEST_CAP:
        raise ProblemError(ProblemFault.BAD_CAP)
    if stack is not None and not stack > 0:
        raise ProblemError(ProblemFault.BAD_STACK)
    if not (0 < bring_in < SMALL_BET and chips(bring_in) < chips(SMALL_BET)):
        raise ProblemError(ProblemFault.BAD_BRING_IN)
    deep = len(Street) * cap
    opening = Round(first, cap, bring_in_due=street is Street.THIRD)
    hand = street_start(street, pot, [min(stack or deep, deep)] * 2, opening, bring_in)
    up = board_size(street)
    return Problem(
        hand,
        (0, 1),
        tuple(player.known[-up:] for player in spot.players),
        tuple(_down_cards(player, player.known[:-up]) for player in spot.players),
        spot.dead,
        spot.community,
        seventh=Round(first_at_a_table(spot, first), cap) if street is Street.SIXTH else None,
    )


def _down_cards(player: Holder, known: Ranks) -> Range:
    """All of a player's down cards as one range: the known ones, the range and any others."""
    part: dict[Ranks, float] = dict(player.range.items()) if player.range else {(): 1.0}
    size = player.range.size if player.range else 0

    def weight(holding: Ranks) -> float:
        if Counter(known) - Counter(holding):
            return 0
        picks = sum(each == tuple(sorted(known)) for each in combinations(holding, len(known)))
        rest = sorted((Counter(holding) - Counter(known)).elements())
        return picks * sum(part[each] for each in combinations(rest, size))

    return Range.of(len(known) + size + player.unknown, weight)
